quick-nan:
  name: Quick Nan
  summary: The last to write in the black book. She never could wait, and keeps no decoys.
  side: witch
  deck: witch-standard
  style: hasty
  remarks:
    greeting: Count to a hundred, hunter. I shall be done by ninety.
    favor: There! Who said that it takes patience?
    raid: You might have knocked.
    innocent: And they call me hasty.
    won: Ninety!
    lost: No fair. I was nearly ready.

mother-sedge:
  name: Mother Sedge
  summary: She filled the book with recipes, and always has something on the boil.
  side: witch
  deck: the-stillroom
  style: brewer
  remarks:
    greeting: You look chilled, dear. Something warm?
    favor: It is coming to a simmer.
    raid: Mind the crockery!
    exonerate: Sift away. The lumps are the best of it.
    won: There now. Drink up.
    lost: A watched pot. I should have known.

widow-marl:
  name: Widow Marl
  summary: She lived forty years next door to a judge. Half of what she does is for show.
  side: witch
  deck: the-masquerade
  style: sly
  remarks:
    greeting: I am sure that you suspect the right person.
    favor: A little gift. It need not mean anything.
    raid: Did you find what I left for you?
    innocent: I shall send flowers.
    won: Do not blame yourself. The others will see to that.
    lost: Forty years, and nobody ever looked twice.

first-hand:
  name: The First Hand
  summary: Whoever began the book left no name. She knows every page, and plays card after card.
  side: witch
  deck: the-coven
  style: card-lover
  remarks:
    greeting: I have left a page for you.
    favor: So it is written.
    exonerate: You strike out names. I only add them.
    innocent: That line is in your writing, not mine.
    won: The ink is dry.
    lost: Then somebody else must end it.

constable-thorne:
  name: Constable Thorne
  summary: He would rather be wrong than late, and eliminates on a hunch.
  side: hunter
  deck: the-dragnet
  style: bold
  remarks:
    greeting: I have a nose for witches, and a rope for the rest.
    favor: I smell brimstone. Or is it supper?
    raid: Open up! Never mind, it is open now.
    innocent: Guilty of something, I dare say.
    won: The nose is never wrong twice. Three times, at most.
    lost: I was just about to say that name.

parson-crane:
  name: Parson Crane
  summary: He is never in a hurry, and clears his flock one by one.
  side: hunter
  deck: the-assize
  style: patient
  remarks:
    greeting: I shall call on everyone. There is no hurry.
    favor: Somebody has been praying, and not with me.
    exonerate: One more soul that I need not lie awake for.
    innocent: God forgive me. I was so sure.
    won: I had hoped to be mistaken.
    lost: I shall pray for you. It seems to be needed.

captain-harker:
  name: Captain Harker
  summary: A soldier with no war. He raids first and wonders afterwards.
  side: hunter
  deck: hunter-standard
  style: raider
  remarks:
    greeting: Nine doors. I have broken more before breakfast.
    favor: Sergeant, mark that house.
    raid: Floorboards too, lads.
    exonerate: Dismissed. Next!
    won: The position is taken.
    lost: Outflanked, by heaven.

dame-averill:
  name: Dame Averill
  summary: She governs in the governor’s absence, and has a card for everything.
  side: hunter
  deck: the-inquest
  style: card-lover
  remarks:
    greeting: I count the candles in this colony. I can count you.
    favor: That is not in my accounts.
    exonerate: Carried over, and correct.
    innocent: Enter it under my name.
    won: The books balance.
    lost: I have left something out of the sum.

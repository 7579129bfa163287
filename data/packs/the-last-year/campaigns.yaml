# Strengths and head starts are set by measurement: python -m benchmarks.campaigns

black-book:
  name: The Black Book
  summary: >-
    A book washes ashore and passes from house to house. Follow it through the colony’s last year.
  side: hunter
  deck: hunter-standard
  rewards:
    - dawn-search
    - witch-pricker
    - tripwire
    - meeting-house
    - call-the-bluff
    - eavesdropper
    - cross-examination
    - beacon-hill
    - forced-march
    - circuit-judge
    - parish-chest
    - sealed-testimony
  chapters:
    sea-chest:
      name: The Sea Chest
      summary: August. Wherever she goes, she leaves wet footprints.
      spot: {x: 130, y: 455}
      opponent: quick-nan
      strength: 1.4
      before: >-
        The governor sailed for England this morning, and left you his seal. By dusk the tide has
        left something too: a chest, burst open, with the shape of a book in its mould. Wet
        footprints lead up the beach to the houses. They do not dry.
      after: >-
        The book is black, and written in four hands. Whoever opens it hears a dead woman talking,
        and soon does as she says. You rope it into the chest and sit on the lid all night. In the
        morning the knots are whole, and the chest is light.
      feat: {name: No Harm Done, count: innocents, at_most: 0}
      rules:
        twists:
          customs:
            - side: hunter
              whenever:
                after: [witch-visit]
                effect: [{put: clues, count: 1, where: this-villager}]

    fishwifes-oath:
      name: The Fishwife’s Oath
      summary: September. Three neighbours will swear to anything for each other.
      spot: {x: 265, y: 495}
      opponent: quick-nan
      strength: 1
      before: >-
        The herring come ashore already salted. When you ask who was at the racks last night, the
        Fishwife swears that she was with the Carpenter, the Carpenter with the Baker, and the Baker
        with the Fishwife, each in a different place.
      after: >-
        The three had only been brewing beer from the seed barley. The book turns up in a herring
        basket, and you throw it off the jetty with a stone tied on. That night you hear a girl
        laughing, and then an older voice: “My turn.”
      feat: {name: Not Taken In, count: suspects, at_most: 3}
      rules:
        evidence_to_exonerate: 2
        twists: {liars: [blue-3, green-2, red-3]}

    harvest-home:
      name: Harvest Home
      summary: October. At this table, every card played is a gift to the other side.
      spot: {x: 250, y: 345}
      opponent: mother-sedge
      strength: 1.5
      before: >-
        The harvest would fit in one cart, yet the feast table groans. Nobody remembers who brought
        the cauldron. Everybody owes everybody a kindness tonight, and you cannot lift a finger
        without someone filling your neighbour’s cup.
      after: >-
        You tip the cauldron over. It held pond water and leaves, and the whole colony wakes up
        hungry. They do not thank you. While they are shouting, somebody picks the book out of the
        stubble.
      feat: {name: A Small Appetite, count: cards, at_most: 4}
      rules:
        twists:
          customs:
            - side: witch
              whenever:
                after: [hunter-play]
                effect: [{put: secrets, count: 1, where: each-villager}]
            - {side: hunter, whenever: {after: [witch-play], effect: [{gain: evidence, count: 1}]}}

    bitter-well:
      name: The Bitter Well
      summary: November. No door may be forced, but a sickbed visit loosens secrets.
      spot: {x: 390, y: 385}
      opponent: mother-sedge
      strength: 2
      before: >-
        The well has turned bitter, and half the colony is in bed. Your men will not break into a
        house with fever in it. That leaves you a jug of rainwater and a stool by each bedside. The
        sick, it turns out, like to talk.
      after: >-
        The bucket comes up heavy. The book has been steeping down there like a bay leaf, and the
        second hand has washed out of it altogether. So they can be ended, one at a time. You lock
        it in the storehouse as the first flakes fall.
      feat: {name: A Quick Cure, count: rounds, at_most: 8}
      rules:
        twists:
          barred: [raid]
          customs:
            - side: hunter
              whenever:
                after: [hunter-visit]
                effect: [{remove: secrets, count: 1, where: this-villager}]

    under-snow:
      name: Under Snow
      summary: January. Each round, the drifts cut off one colour.
      spot: {x: 420, y: 265}
      opponent: widow-marl
      strength: 0.9
      before: >-
        It has snowed for nineteen days. You dig out one lane while the wind fills the next, and the
        storehouse lock is found neatly oiled and open. Whoever has the book is snowed in as often
        as you are. Think where you will need to be tomorrow.
      after: >-
        The sky clears. One line of tracks runs to the woods and back, and the book is not at either
        end of it. On your pillow lies a note in a small, polite hand: “You were very close. Do try
        the neighbours.”
      feat: {name: Snow Plough, count: rounds, at_most: 11}
      rules:
        twists: {closed: [[blue], [green], [red]]}

    two-graves:
      name: Two Graves
      summary: March. Two innocents are dead. A third would finish you.
      spot: {x: 265, y: 205}
      opponent: widow-marl
      strength: 1.1
      before: >-
        Others have been getting notes. While you lay ill the colony acted on two of them, and there
        are two new graves. A third is already marked out. They will follow you once more, and
        quickly, with hardly any proof. Once.
      after: >-
        The third plot is left undug. You read the widow’s notes aloud in chapel, every one, and
        neighbours who have not spoken since Christmas find that they were sent the same words.
        Others take up the dead ones’ trades. Snowdrops come.
      feat: {name: A Steady Hand, count: suspects, at_most: 5}
      rules:
        eliminate_needs_clues_everywhere: false
        twists: {dead: [blue-1, green-3]}

    burnt-register:
      name: The Burnt Register
      summary: April. Nobody can be cleared. You have only what you see.
      spot: {x: 410, y: 125}
      opponent: widow-marl
      strength: 1.3
      before: >-
        The widow has one note left, and she lights the chapel with it. The parish register burns,
        with every oath and alibi that you have gathered since August. Nothing can be proved of
        anyone now. You will have to watch what they do, and the colony will not wait for ever.
      after: >-
        In the ashes lies the black book, not even warm. Three of its hands have faded now. The one
        that is left is the oldest, and as you watch it adds a line: your name, spelt correctly.
      feat: {name: A Sharp Eye, count: innocents, at_most: 0}
      rules:
        twists: {time_limit: {rounds: 12, winner: witch}, barred: [exonerate]}

    six-days:
      name: Six Days
      summary: "June. A trial in six turns: you cannot wait to be certain."
      spot: {x: 555, y: 215}
      opponent: first-hand
      strength: 2
      before: >-
        The colony has had enough of you. The assembly sets six candles on the table, one for each
        day of a trial. Name whoever has the book before the last burns out, or hand back the seal
        and let the book govern. Some would prefer it.
      after: >-
        The book is chained to the table, and you ask it before them all what it wants. The pages
        turn. “Readers,” it writes. “You have a hundred, and no ship is coming.” That evening you
        set the Carpenter to building boats.
      feat: {name: A Candle to Spare, count: rounds, at_most: 5}
      rules:
        evidence_to_exonerate: 2
        twists: {time_limit: {rounds: 6, winner: witch}}

    last-page:
      name: The Last Page
      summary: August. The book writes by itself, and some will lie for it.
      spot: {x: 680, y: 105}
      opponent: first-hand
      strength: 3.1
      before: >-
        The boats are ready. The book cannot cross water unless someone carries it, and this morning
        the chain hangs empty. There is one page left, and it is filling by itself. You have until
        it is full to find out whose bundle is too heavy.
      after: >-
        You leave it open on the headland, with nobody to read it. The rain does the rest. From the
        last boat you look back at the houses, all in good order, and at the one word that you cut
        on the gatepost. You were careful to write no more.
      feat: {name: Everyone Aboard, count: innocents, at_most: 0}
      rules:
        twists:
          liars: [blue-2, red-1]
          customs:
            - side: witch
              whenever:
                after: [exonerate]
                effect: [{put: secrets, count: 1, where: each-villager}]

nine-knots:
  name: Nine Knots
  summary: >-
    No ship is coming. Nine rituals will raise a wind to save the colony, if it does not hang you
    first.
  side: witch
  deck: witch-standard
  rewards:
    - double-bluff
    - raven
    - scrying-water
    - will-o-the-wisp
    - flying-ointment
    - whippoorwill
    - devils-bargain
    - many-faces
    - ermine
    - witching-hour
    - grave-dust
    - black-sabbat
  chapters:
    marsh-light:
      name: A Light in the Marsh
      summary: August. The more the constable asks, the more there is to hide.
      spot: {x: 610, y: 450}
      opponent: constable-thorne
      strength: 0.7
      before: >-
        You looked into the marsh pool to see the governor’s ship come back, and saw three years of
        empty sea. Your grandmother knew a remedy: nine knots in a red cord, and a ritual for each,
        will raise a wind to carry everyone away. The constable has seen your lantern.
      after: >-
        The first knot pulls tight, and the reeds lean over though the air is still. The rite says
        that you must leave the cord on a doorstep, and go with it. Tomorrow you will wake as
        somebody else.
      feat: {name: Before Moonset, count: rounds, at_most: 10}
      rules:
        twists:
          customs:
            - side: witch
              whenever:
                after: [hunter-visit]
                effect: [{put: secrets, count: 1, where: this-villager}]

    parsons-peace:
      name: The Parson’s Peace
      summary: October. Nobody will hang. It is a plain race against his list.
      spot: {x: 410, y: 125}
      opponent: parson-crane
      strength: 1.3
      before: >-
        Parson Crane has locked up the constable’s rope. Nobody shall be harmed, he says: he will
        simply take tea with everyone until one name is left. It hardly matters what he suspects. It
        matters very much how fast he drinks tea.
      after: >-
        You tie the second knot to the bell rope, and the bell rings by itself until dawn. The
        parson preaches on the wind, which bloweth where it listeth. He looks at nobody in
        particular, very kindly.
      feat: {name: A Short List, count: suspects, at_most: 2}
      rules:
        twists: {barred: [eliminate]}

    spring-tide:
      name: Spring Tide
      summary: November. The tide cuts off one end of the village, then the other.
      spot: {x: 490, y: 490}
      opponent: captain-harker
      strength: 2.1
      before: >-
        Two knots, and the sea has noticed. It comes over the causeway by turns, now at the blue
        doors and now at the red. Captain Harker’s men cannot raid a house that they cannot reach.
        Nor can you hold a ritual in one.
      after: >-
        The third knot is tied on the ferry post, with the water at your chin. When the tide goes
        out it leaves a ship’s mast on the sand, and then planks, and a keg of nails. The Carpenter
        walks round them, thinking.
      feat: {name: Dry Shod, count: raids, at_most: 2}
      rules:
        twists: {closed: [[blue], [red]]}

    sworn-friends:
      name: Sworn Friends
      summary: December. Three neighbours lie for each other, and make fine decoys.
      spot: {x: 265, y: 495}
      opponent: constable-thorne
      strength: 1
      before: >-
        Three of those who have carried the cord remember a little, as one does a dream. They meet
        among the nets, and swear that none will ever give a straight answer about the others. The
        constable cannot clear them, and it is driving him wild.
      after: >-
        The fourth knot goes into a mended net, where nobody would look for one more. The three
        drink to you without knowing whom to face. It is the first time that anyone has thanked you.
      feat: {name: Many Friends, count: favored-villagers, at_least: 4}
      rules:
        twists: {liars: [blue-2, green-1, red-2]}

    hungry-moon:
      name: The Hungry Moon
      summary: "February. Nothing keeps: spend what you have, and go visiting for more."
      spot: {x: 560, y: 345}
      opponent: parson-crane
      strength: 1.8
      before: >-
        The storehouse is down to its last barrel. Whatever anyone puts by is begged or borrowed
        before morning, and the only way to eat is to call on a neighbour. The parson is giving away
        his own share. He is thinner, and no slower.
      after: >-
        You were meant to save the fifth knot’s strength for the wind. You spend a little, and there
        is a loaf on every step. The parson looks at his for a long time. Then he says grace.
      feat: {name: Open House, count: cards, at_least: 13}
      rules:
        twists:
          customs:
            - side: witch
              upkeep: [{lose: influence, count: 5}]
              whenever: {after: [witch-visit], effect: [{gain: influence, count: 2}]}
            - {side: hunter, upkeep: [{lose: influence, count: 2}]}

    listening-walls:
      name: Listening Walls
      summary: March. Every favor gives him evidence, so choose your moment.
      spot: {x: 420, y: 265}
      opponent: captain-harker
      strength: 0.7
      before: >-
        Loaves do not bake themselves, says Captain Harker, and he posts a man under every window. A
        whisper may pass, but no neighbour can do you a favor without its being written down. Hoard
        your secrets, and call them all in at once.
      after: >-
        The sentry is asleep, so you tie the sixth knot round his halberd. The captain’s reports
        fill a barrel, and show that everyone in the colony has been kind to someone. He does not
        know whom to arrest.
      feat: {name: Not a Word Wasted, count: favors, at_most: 3}
      rules:
        twists:
          customs:
            - {side: hunter, whenever: {after: [favor], effect: [{gain: evidence, count: 2}]}}

    hanging-fever:
      name: Hanging Fever
      summary: May. Two are dead, and he needs little proof. One more mistake ends him.
      spot: {x: 555, y: 215}
      opponent: constable-thorne
      strength: 2
      before: >-
        Thorne has found his rope. Two people who never touched the cord are dead of it, and he
        needs hardly a reason for the next. If he is wrong again the colony will break him. You
        could let that happen. Or you could be quick.
      after: >-
        The gallows rope is cut, and the seventh knot tied in its place. Thorne hands his staff to
        Dame Averill and goes to sit by the graves. You add two names to those that you meant to
        save, and carry them with you.
      feat: {name: A Short Fever, count: rounds, at_most: 5}
      rules:
        eliminate_needs_clues_everywhere: false
        twists: {dead: [blue-3, red-2]}
        evidence_to_exonerate: 2
        favors_for_ritual: 2

    lying-low:
      name: Lying Low
      summary: July. The ritual is far off. It is enough not to be found.
      spot: {x: 120, y: 130}
      opponent: dame-averill
      strength: 1.3
      before: >-
        The eighth knot ties itself, if the cord hangs long enough in the oaks. Dame Averill has
        worked that out from the almanac, and has the whole colony searching by lists. You need do
        nothing at all, so long as you do it convincingly.
      after: >-
        At sunrise the searchers go home. Dame Averill stays, and speaks to the trees. “There is
        food until August. If you mean harm, I shall stop you. If you mean something else, I cannot
        be seen to know it, and I shall still try.”
      feat: {name: Not a Trace, count: suspects, at_most: 6}
      rules:
        favors_for_ritual: 5
        evidence_to_exonerate: 2
        twists: {time_limit: {rounds: 9, winner: witch}}

    ninth-knot:
      name: The Ninth Knot
      summary: August. The storm is coming, and shuts doors as it comes. Be done in time.
      spot: {x: 680, y: 105}
      opponent: dame-averill
      strength: 2.4
      before: >-
        The boats are built, though nobody will say why. The wind that eight knots have called
        stands off the headland, black and as tall as the sky. Tie the ninth and it will be a fair
        one. Be late, and it will come anyway. Dame Averill is as good as her word.
      after: >-
        The sails fill. Dame Averill counts everyone aboard, and gets one more than she should, and
        lets it stand. Someone has cut a word on the gatepost for the governor. You drop the cord
        over the stern, and for the first time in a year you wake as yourself.
      feat: {name: A Fair Wind, count: rounds, at_most: 7}
      rules:
        twists:
          time_limit: {rounds: 8, winner: hunter}
          closed: [[blue-1, green-2, red-3], [blue-2, green-3, red-1], [blue-3, green-1, red-2]]

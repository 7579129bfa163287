old-tib:
  name: Old Tib
  summary: She has never paid a fare.
  side: witch
  deck: witch-standard
  style: sly
  remarks: {greeting: Mind the step., lost: I can swim.}

# How English card texts say things. Another language needs only another file like this, named by its tag.
#
# In a phrase, (a|b) is a choice, [a] may be left out, word* has any ending, and ... is up to three words. {n} is a number
# or an article, {figure} is a number, {multiple} is one of `multiples`, and any other {name} is one of `parts`.
# NAME is the name of any loaded card, and COUNTER that of a counter. Capitals and accents in a text do not matter.
# Of the phrases in one list that begin at the same word, the first is taken.

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12}
articles: {a: 1, an: 1, another: 1}
multiples: {once: 1, twice: 2, thrice: 3}
# These may stand for a number of the code, but are never held against it.
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, both: 2, pair: 2, couple: 2, double: 2, doubled: 2,
  doubles: 2, half: 2, triple: 3, tripled: 3, last: 1, face: 11, figure: 11, picture: 11, a: 14}
ranks: {j: 11, jack: 11, q: 12, queen: 12, k: 13, king: 13, ace: 14}
endings: [s, es, "'s", y>ies]  # that a name may get; with a >, one takes the place of another
orders: [draw, regain, recover, gain, lose, take, suffer]  # the forms of a verb that speak to the card's holder

parts:
  more: more|extra|additional|further|bonus|fewer|less
  cards: card|cards
  sort: "{more}|other|new|random|blind|top|different|blue|brown|green|orange|red|black|NAME"
  n_cards: "[up to|exactly|only|just|the top|the first] [+|-] {n} [{sort}] [{sort}] {cards}"
  bare: "[up to|only] {figure} [{more}] (.|,|;|!|and|or|instead|of (them|these|those|his|your|the))"
  life: (life|health|hit) (point|points)|life|lives|lifes|health|hp|hps|lp|bullet|bullets
  n_life: "[back|up to|exactly|only|just] [+|-] {n} [{more}] [point of|points of] ({life})"
  n_harm: "[only] [+|-] {n} [{more}] [point of|points of] (damage|dmg|wound|wounds)"
  player: player|player's|opponent|opponent's|enemy|rival|character
  players: players|opponents|enemies|rivals
  distance: distance|range
  turn: turn|turns
  changed_by: "(increased|raised|increases|decreased|reduced|lowered|decreases) by"
  when: when|whenever|(each|every) time
  gets: "(draw|draws|take|takes|steal|steals) ({n_cards})"

# Words that tell of no effect. They show which language a text is in, and whether all of it has been read.
plain: >-
  a an the this that these those it its he him his she her they them their you your yours yourself of to from in into on
  at by for with and or but then also too may can must is are has have be any each every all other others another who
  when whenever if while as per up only more card cards player players turn phase play plays played hand deck pile top
  choice choose chosen random blind start end beginning during time times once twice one immediately there exactly
  life point points within put than least most no not

# `does`: the subject of the verb is whom it happens to. `causes`: it may be anybody.
# `hints`: any word that may be about it. With one of those, the code may do it unquestioned.
topics:
  draw:
    does: ["(draw|draws) ({n_cards}|{bare})"]
    causes:
      - "(take|takes|get|gets|pick|picks|grab|grabs) [up] {n_cards} from (the deck|the draw pile|the top of the deck)"
    hints: [draw*, drew, deck, "(get|gets|gain|gains|receiv*|take|takes|pick*|grab*) ... {cards}", reward*, refill*]
  heal:
    does:
      - "(regain|regains|recover|recovers|gain|gains) ({n_life})"
      - "(regain|regains|recover|recovers|heals) {figure} (.|,|;|!|and|or|instead)"
      - "(regain|regains|recover|recovers) [all] [your|his|her|their] ({life})"
    causes: ["(heal|heals|restore|restores) [yourself|you|him] [for|by] ({n_life}|{bare})"]
    hints: [regain*, recover*, heal*, restor*, cure*, reviv*, back, "(gain*|get*|give*|receiv*|add*|+|steal*|drain*) ... ({life})"]
  damage:
    does: ["(lose|loses) ({n_life})", "(take|takes|suffer|suffers) {n_harm}"]
    causes: ["(deal|deals|do|does|cause|causes|inflict|inflicts) {n_harm}", "(pay|pays|sacrifice|sacrifices) {n_life}"]
    hints: [lose*, losing, lost, loss, damag*, dmg, hurt*, wound*, harm*, hit, hits, explod*, suffer*, sacrific*,
      "(pay*|cost*|take*|steal*|drain*|remov*|for|-|give up) ... ({life})"]
  shoot:
    causes:
      - "(shoot|shoots) [at] (a|an|any|another|one|each|every|all|everyone|everybody|the|him|them|within)"
      - "(a|one) shot at (a|an|any|another|one|each|every|all|everyone|everybody)"
    hints: [shoot*, shot*, fire*, attack*, hit, hits, bang*]
  discard:
    causes: ["(discard|discards) ({n_cards}|{bare})"]
    hints: [discard*, destroy*, throw*, pay*, cost*, remov*, drop*, burn*, spend*, sacrific*, trade*, lost, give up, keep*,
      "(lose|loses) ... ({cards}|hand)"]
  take:
    causes: ["(take|takes|steal|steals) ({n_cards}|{bare})"]
    hints: [take*, taking, steal*, give*, get*, grab*, rob*, pick*, keep*, return*, back, draw*, hand, swap*, trade*,
      pass*, receiv*, recover*]
  give:
    causes: ["(give|gives) [him|her|you|them] ({n_cards}|{bare})"]
  deal:
    causes: ["(look at|looks at|reveal|reveals|turn up|turns up|flip|flips) ({n_cards}|{bare})"]
  check:
    causes: ["draw !", "(check|checks) with {n_cards}", "(make|makes) a check", "(check|checks) (.|,|:)", "may check"]
    hints: [check*, draw*, flip*, reveal*, turn* (up|over), test*, luck*]
  misses:
    causes: ["{figure} [{more}] (miss|misses)"]
    hints: [miss*, dodg*, cancel*, avoid*, stop*, block*, evad*, prevent*, negat*, ignor*, protect*, defen*]
  eliminate:
    causes: ["(eliminate|kill) (a|any|another|one) [other] ({player})"]
    hints: [eliminat*, kill*, die, dies, dead, death, leave*, out]
  gain_turn:
    causes: ["(take|takes|play|plays|get|gets) (another|an extra|one more|an additional) turn"]
    hints: ["(another|extra|more|additional|new|second) {turn}", again]
  reach:
    causes: ["(reach|range) [of|is|becomes|:] [at least|at most|{changed_by}] [+|-] {figure}", "(+|-) {figure} [to] (reach|range)"]
  distance:
    causes:
      - "{distance} [of|is] [up to|exactly|at least|at most] [{changed_by}] [+|-] {figure}"
      - "{n} [step|steps|seat|seats|space|spaces] (closer|nearer|further|farther|away)"
      - "(+|-) {figure} [to] distance"
    hints: [distan*, range*, reach*, away, near*, close*, far*, further, adjacent, neighbo*, next to, beside, left, right,
      seat*, see*, sight, side*, weapon*, gun*]
  at_distance:
    causes: ["(at|within|in) [a] ({distance}) [of] [up to|exactly] {figure}"]
  in_reach:
    causes: ["(within|in) [your|his|her|their] [weapon|weapon's|gun's] (reach|range)", reachable]
  neighbors:
    causes: ["(a|your|each|both|either|any) neighbo*", "adjacent ({player}|{players})", "({player}|{players}) next to you"]
  anywhere:
    causes: [at any (distance|range), "regardless of [the] (distance|range)", "(ignoring|no matter) [the] (distance|range)"]
  any_target:
    causes: ["any [one|other] ({player})"]
  hand_limit:
    causes:
      - "(hand limit|hand size|card limit) [is|of|becomes] [at least|at most] [{changed_by}] [+|-] {figure}"
      - "(keep|keeps|hold|holds) {n_cards}"
  limit:
    causes:
      - "({multiple}|{figure} (time|times)) (a|per|in|each|every|during|on)"
      - "{figure} (a|per) turn"
      - "(up to|at most|only|max) ({multiple}|{figure} times)"
  period:
    hints: [turn, turns, phase, round]

# A number with its unit, whatever the verb is.
units:
  cards: ["{n_cards}", "{figure} or (more|fewer|less) {cards}", "{figure} [{more}] NAME"]
  life: ["{n_life}", "{n_harm}", "{figure} or (more|fewer|less) ({life}|damage)"]
  times: ["{multiple}", "{figure} times"]
  counter: ["{n} [{more}] COUNTER"]

# What may set an ability off. The player stands just before it.
occasions:
  damage: ["[would] (lose|loses) ... ({life})", (is|are|get|gets) (hurt|wounded|damaged), (take|takes) ... damage]
  heal: ["(regain|regains|recover|recovers|gain|gains) ... ({life})"]
  play: [(play|plays) (a|an|any|NAME)]
  eliminate: [(is|are|would be) (eliminated|killed), dies, would die]
  shoot: [(is|are) shot]

parties:
  some: ["any [other] ({player}) (who|that|with|without|at|within|in)", "a ({player}) who", "(anybody|anyone) (who|that|with|at)"]
  others:
    - "(each|every|all) [of] [the|your] other ({player}|{players})"
    - "(each|every|all) [of] [the|your] (opponent|opponents|enemy|enemies|others)"
    - (everybody|everyone) else
    - "(everybody|everyone|all [the] players|(each|every) player) [,] (but|except) [for] (you|yourself)"
  all: [everybody, everyone, "(each|every) (player|player's)", "all [the] players"]
  another: ["(another|any other|one other) ({player})", "(an|one|any|target) (opponent|enemy)"]
  one: ["(a|any one|any|one|target|the target|the chosen) (player|player's)", anybody, anyone, somebody, someone]
  you: [you, yourself]
  unknown: [he, she, they, him, them, who, whoever, each, "(the|that|this|those|these|both) ... ({player}|{players})",
    "{players}", the others, target, shooter, attacker, victim, owner, neighbo*, nobody]

terms:
  suit:
    hearts: [heart, hearts, ♥]
    diamonds: [diamond, diamonds, ♦]
    clubs: [club, clubs, ♣]
    spades: [spade, spades, ♠]
  color: {hearts: [red], diamonds: [red], clubs: [black], spades: [black]}
  source:
    deck: ["({gets}) from the (deck|draw pile)"]
    discard_pile: ["({gets}) from the (discard|discards)"]
    player: ["({gets}) from (a|an|any|another|each|every) [other] ({player})"]
  value:
    hand_limit: [hand limit, "(keep|hold) {n} ({more}) {cards}"]
    cards_to_draw: [draw phase, phase 1, "(draw|draws) {n} ({more}) {cards}"]
    reach: ["(your|his|her) (reach|range)"]
    distance: ["(see|sees) ... (at|one|1) [a] (distance|step)"]
  moment:
    start_turn: ["at [the] (start|beginning) of ... turn", (as|when) ... turn (starts|begins)]
    end_turn: ["at [the] end of ... turn", (as|when) ... turn ends, "when (you|he|she) (end|ends) ... turn"]
    damage: ["({when}) ... (lose|loses) ... ({life})"]
    heal: ["({when}) ... (regain|regains|recover|recovers) ... ({life})"]
    eliminate: ["({when}) ... (is eliminated|dies)"]
  sight:
    viewer: [you see (the|all|other*|every*|players|opponents)]
    other: [(see|sees) you, you are seen]
  side:
    first: [(on|to) (your|his|her|the) left, left neighbo*]
    last: [(on|to) (your|his|her|the) right, right neighbo*]

# The words that shape a sentence.
grammar:
  conditions: [when, whenever, if, unless, while, until, after, before, (each|every|any|first|next) time, for (each|every), as long as]
  relatives: [that, who, which, whose]  # they begin a condition too
  free_relatives: [whoever]  # only the verb just after it is a condition
  pronouns: [he, she, they]
  denials: [not, no, never, nobody, cannot, can't, don't, doesn't, won't, without, instead of, rather than, would, prevent*,
    immune, ignore*, except, as if, as though]
  reminders: [as usual, as normal, normally, usual, usually, normal, still, for example, e . g, in total, total,
    besides, in addition to, on top of]
  rates: [for (each|every), (each|every) time, per, as many]
  more: [more, extra, additional, further, farther, bonus, increased, increases, raised, higher, +]
  fewer: [fewer, less, closer, nearer, decreased, decreases, reduced, lowered, lower, "-"]
  bounds: ["or (more|fewer|less|further|closer|higher|lower)", (more|fewer|less) than]  # here those words add nothing
  lower_bounds: ["{figure} [{life}|{cards}] or (more|further|higher)", "at least {figure}"]
  upper_bounds: ["{figure} [{life}|{cards}] or (fewer|less|closer|lower)", "(at most|within ({distance})) {figure}"]
  alternatives: [unless, until, otherwise, else, (other|but) (suit|suits), but, nothing, fail*]  # a test may be put either way
  aiming: ["(goes|play|played|put|place) [it|this] [card] (on|in front of)", pick, choose]  # just before a target
  the_others: ["[the] other ({players})", the others]  # as the subject of an effect, they are all the others
  limits: [than, over, under, above, below, beyond, past, exceed*, unless, until, at least, at most]
  arithmetic: [pairs, dozen*, plus, minus]
  auxiliaries: [may, must, can, will, then, also, each, immediately, instead, now, of your choice]
  joiners: [and, or, then, to, but]
  exceptions: [except, but, else, other*, includ*, too]

counters:
  gold: {name: Gold, per: player, text: "Earned by wounding others and selling Beer, and spent on equipment."}

actions:
  gain_gold:
    form: gain_gold {player = you} by {amount = 1}
    text: He takes gold from the supply, which never runs out.
    example: gain_gold you by 2
    tell: "{player} gains {amount} gold."
    needs: amount > 0 and player in players
    do: gold of player += amount
  pay_gold:
    form: pay_gold {number amount} by {player = you}
    text: He returns gold to the supply. As a `cost`, it is possible only if he has that much.
    example: pay_gold 2
    tell: "{player} pays {amount} gold."
    needs: gold of player >= amount
    do: gold of player -= amount
  bruise:
    form: bruise {player} by {number amount}
    text: He has lost that much life, not counting his last.
    needs: amount > 0

rules:
  gold-for-wounds:
    name: Gold for wounds
    text: Gain one gold for each life that you make another player lose.
    upon: damage
    do: |
      if source and source is not victim then gain_gold source by amount
      bruise victim by amount - max of [0, 1 - life of victim]
  gold-lost:
    text: An eliminated player loses his gold.
    upon: retire
    if: gold of player > 0 and not lingers player
    do: pay_gold (gold of player) by player

# A sale is a way to play the Beer, so whatever forbids or answers a Beer does the same for a sale.
add:
  cards.beer.abilities:
    - id: sell
      like: brown
      text: Gain one gold instead of life.
      if: this is beer  # not a stand-in, nor a card that borrows its effect
      do: gain_gold you

words:
  sell: sell
  place: put in play

invariants:
  no-gold-debt:
    text: Nobody has less than no gold.
    holds: no everyone where gold of it < 0
  no-buried-gold:
    text: Those who are out of the game have no gold, unless they linger.
    before: start_turn
    holds: no fallen where gold of it > 0 and not lingers it

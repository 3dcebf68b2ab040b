_id: controlGroup0000
_key: "!actors!controlGroup0000"
name: Control group
type: npc
img: systems/terminals/assets/icons/rat.svg
folder: folderMachinesAn
system:
  disguise: { name: A white tide }
  attributes: { manpower: 3, agility: 2, intelligence: 2, willpower: 1, perception: 3 }
  sanityCost: 1
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  resistances: { physical: 0.5, fire: 2 }
  plan: mass
  body:
    torso: { max: 12, name: Swarm }
  tactics: >-
    Pours over one person and leaves the next alone, for comparison. Parts around a flame.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check intelligence 5]] The cages were unlatched, not gnawed. The droppings are
    in rows of ten.</p> <p><strong>The answer.</strong> A bullet kills one rat. Use fire, and have an antidote
    ready, because the poisoned cannot dodge the next wave.</p> <p><strong>Rating: dangerous at 6.</strong> Facing
    6, the five ready characters have someone go down in 75% of fights. They win 100%, and a fight lasts about 11
    rounds.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a chance is
    good to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers count.
    Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Four hundred white rats, to which nothing was done. They watched what was done to the others, and they
    understood the method. Now they have some questions of their own.</p> <p><strong>Our invention.</strong> The
    draft has no enemies.</p>
items:
  - name: Small teeth
    type: melee
    img: systems/terminals/assets/icons/front-teeth.svg
    system:
      key: small-teeth
      size: none
      damage: 2-5
      piercing: 5
      powers:
        - trigger: hit
          resist: { attribute: manpower, targetNumber: 9 }
          outcomes:
            - { type: condition, key: poisoned, turns: 3 }
            - { type: damage, amount: 1d4, part: torso, ignoreArmor: true }
      description: <p>They go in at the cuffs and the collar.</p>

_id: ductCrawler00000
_key: "!actors!ductCrawler00000"
name: Duct crawler
type: npc
img: systems/terminals/assets/icons/skeletal-hand.svg
folder: folderAnomalies0
system:
  disguise: { name: Something in the vent }
  attributes: { manpower: 4, agility: 4, willpower: 1, perception: 3 }
  sanityCost: 2
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  baseSpeed: 35
  plan: crawler
  body: { head: 6, throat: 6, torso: 10, leftArm: 8, rightArm: 8, leftHand: 4, rightHand: 4 }
  tactics: >-
    Drops on the last in line, opens a vein, and is back in the ceiling as soon as it is hurt. Then it follows the
    drips.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 7]] The screws of one ceiling grille are on the floor, laid in
    a neat row. They were undone from inside.</p> <p><strong>The answer.</strong> It dodges almost anything, but not
    while it is blinded or held, and one good hit kills it. Bandage a cut throat at once.</p> <p><strong>Rating:
    dangerous at 5.</strong> Facing 5, the five ready characters have someone go down in 71% of fights. They win
    99%, and a fight lasts about 11 rounds.</p> <p>The rating is the fewest that take someone down in half of 200
    forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit ground, with
    their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>It ends at the waist, and does not seem to miss the rest. Maintenance has been logging it for years as a
    loose fan. It stops when you stop.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - stealth
  - name: Nails
    type: melee
    img: systems/terminals/assets/icons/claws.svg
    system:
      key: nails
      size: none
      damage: 2-5
      powers:
        - name: From above
          trigger: hit
          unless: blinded
          resist: { attribute: perception, targetNumber: 5 }
          outcomes:
            - { type: damage, amount: 2, part: throat }
            - { type: condition, key: bleeding, part: throat, turns: 3 }
      description: <p>Worn to points on miles of sheet metal.</p>

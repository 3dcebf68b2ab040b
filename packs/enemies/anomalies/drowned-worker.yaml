_id: drownedWorker000
_key: "!actors!drownedWorker000"
name: Drowned worker
type: npc
img: systems/terminals/assets/icons/shambling-zombie.svg
folder: folderAnomalies0
system:
  disguise: { name: A wet shape }
  attributes: { manpower: 4, willpower: 2, perception: 1 }
  sanityCost: 2
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  baseSpeed: 15
  resistances: { fire: 0.5, shock: 2 }
  body: { head: 8, throat: 0, torso: 14 }
  tactics: >-
    Lies under the surface until someone wades past, then plods after the nearest light. They crowd whoever is
    already held.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 7]] The water is still, but there are rings on it, as regular
    as breathing.</p> <p><strong>The answer.</strong> Keep walking backwards, and shoot for the head. Never let two
    reach the same person. A live cable in the water does double.</p> <p><strong>Rating: dangerous at 7.</strong>
    Facing 7, the five ready characters have someone go down in 69% of fights. They win 100%, and a fight lasts
    about 7 rounds.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a
    chance is good to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear.
    Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Still in overalls, still wearing a badge, and still, in a way, on shift. Water runs from its mouth without
    ever running out. It holds you as a lifeguard would, and puts its mouth over yours.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
items:
  - name: Cold grip
    type: melee
    img: systems/terminals/assets/icons/grasping-claws.svg
    system:
      key: cold-grip
      size: none
      damage: 3-6
      powers:
        - name: Kiss of life
          trigger: hit
          resist: { attribute: manpower, targetNumber: 7 }
          outcomes:
            - { type: condition, key: grabbed }
            - { type: damage, amount: 1d4, part: throat, ignoreArmor: true }
      description: <p>Wrinkled hands that pull, steadily, toward the water.</p>

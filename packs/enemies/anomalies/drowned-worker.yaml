_id: drownedWorker000
_key: "!actors!drownedWorker000"
name: Drowned worker
type: npc
img: systems/terminals/assets/icons/shambling-zombie.svg
folder: folderAnomalies0
system:
  disguise: { name: A wet shape }
  attributes: { manpower: 3, willpower: 2, perception: 1 }
  sanityCost: 2
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  baseSpeed: 15
  body: { head: { max: 8 }, throat: { max: 0 }, torso: { max: 14 } }
  tactics: >-
    Lies under the surface until someone wades past, then plods after the nearest light. Too slow to dodge.
  gmNotes: >-
    <p><strong>Rating: dangerous at 13.</strong> Facing 13, the five ready characters have someone go down in 64% of
    fights. They win 100%, and a fight lasts about 14 rounds.</p> <p>The rating is the fewest that take someone down
    in half of all fights. It comes from the fight forecast: 200 seeded fights for each number tried, so a chance is
    good to about 7 points. The sides start in lines 25 ft apart on open, lit ground, with their starting gear, and
    go for the nearest enemy. Ambush, abilities and Sanity costs are not counted.</p>
  biography: >-
    <p>Still in overalls, still wearing a badge, and still, in a way, on shift. Water runs from its mouth without
    ever running out.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - name: Cold grip
    type: melee
    img: systems/terminals/assets/icons/grasping-claws.svg
    system:
      key: cold-grip
      size: none
      damage: 3-6
      description: <p>Wrinkled hands that pull, steadily, toward the water.</p>

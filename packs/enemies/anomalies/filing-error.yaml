_id: filingError00000
_key: "!actors!filingError00000"
name: Filing error
type: npc
img: systems/terminals/assets/icons/papers.svg
folder: folderAnomalies0
system:
  disguise: { name: A rustling of paper }
  attributes: { manpower: 4, agility: 3, intelligence: 2, willpower: 1, perception: 1 }
  sanityCost: 1
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  resistances: { physical: 0.5, fire: 2 }
  plan: mass
  body:
    torso: { max: 14, name: Pages }
  tactics: >-
    Slides under doors and wraps the face of whoever is reading. Scatters from an open flame.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 5]] The air is still and the paper is not. Every sheet on the
    floor lies face up, and has the same surname.</p> <p><strong>The answer.</strong> Bullets only punch holes in
    it. Fire does double, and while it burns it cannot wrap anyone.</p> <p><strong>Rating: dangerous at 6.</strong>
    Facing 6, the five ready characters have someone go down in 68% of fights. They win 100%, and a fight lasts
    about 14 rounds.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a
    chance is good to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear.
    Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Some nine thousand pages that were meant to be shredded, moving as one. Anyone who snatches a sheet finds
    their own personnel file, with tomorrow's date on the last entry.</p> <p><strong>Our invention.</strong> The
    draft has no enemies.</p>
items:
  - name: Paper cuts
    type: melee
    img: systems/terminals/assets/icons/papers.svg
    system:
      key: paper-cuts
      size: none
      damage: 1-4
      powers:
        - trigger: hit
          outcomes: [{ type: condition, key: bleeding, turns: 3 }]
        - name: Wrap the face
          trigger: hit
          unless: burning
          resist: { attribute: agility, targetNumber: 7 }
          outcomes: [{ type: condition, key: blinded, turns: 1 }]
      description: <p>Hundreds at once, each of them trivial.</p>

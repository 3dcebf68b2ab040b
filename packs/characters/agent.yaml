_id: readyAgent000000
_key: "!actors!readyAgent000000"
name: Agent Okafor
type: character
img: systems/terminals/assets/icons/spy.svg
sort: 1
system:
  attributes: { manpower: 2, agility: 4, intelligence: 1, willpower: 2, perception: 2 }
  biography: >-
    <p>Eleven call-outs, and she has brought someone back from nine of them. She does not discuss the other two, or
    the one where she brought back the wrong person.</p> <p><strong>To play her:</strong> go first and shoot well.
    Her vest holds magazines and stops nothing, so find cover or a better vest.</p> <p><strong>Our
    invention.</strong> The role is the draft's. The person is ours.</p>
items:
  - agent
  - strategy
  - stealth
  - martial-arts
  - assault-rifle
  - { key: ar-magazine, count: 2 }
  - pistol
  - { key: pistol-magazine, count: 2 }
  - { key: ammo-vest, system: { equipped: true } }
  - { key: night-vision-helmet, system: { equipped: true } }

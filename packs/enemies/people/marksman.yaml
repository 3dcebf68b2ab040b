_id: marksman00000000
_key: "!actors!marksman00000000"
name: Marksman
type: npc
img: systems/terminals/assets/icons/balaclava.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 1, agility: 4, intelligence: 1, willpower: 2, perception: 3 }
  sanityCost: 0
  tactics: >-
    Waits in the dark at the end of the longest corridor, and shoots a leg first so that the others come to help.
    Runs if anyone gets close.
  biography: >-
    <p>Her orders are a list of badge numbers. She prefers not to be given the names.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
items:
  - aim
  - stealth
  - sniper
  - knife
  - { key: night-vision-helmet, system: { equipped: true } }

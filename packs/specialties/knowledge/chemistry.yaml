_id: chemistry0000000
_key: "!items!chemistry0000000"
name: Chemistry
type: specialty
img: systems/terminals/assets/icons/erlenmeyer.svg
folder: folderKnowledge0
system:
  key: chemistry
  description: >-
    <p>What is in the drum, what it will do to skin, and what it will do if poured into the other drum.</p>

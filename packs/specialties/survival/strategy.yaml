_id: strategy00000000
_key: "!items!strategy00000000"
name: Strategy
type: specialty
img: systems/terminals/assets/icons/chess-knight.svg
folder: folderFightAndFl
system:
  key: strategy
  purpose: initiative
  description: >-
    <p>Counting the exits on the way in. It helps you to plan an assault or read one, and is the only thing ever
    added to initiative.</p>

_id: drumMagazine0000
_key: "!items!drumMagazine0000"
name: Drum magazine
type: ammunition
img: systems/terminals/assets/icons/reload-gun-barrel.svg
folder: folderAmmunition
system:
  key: drum-magazine
  rounds: { max: 40 }
  description: >-
    <p>A clockwork drum for the Thompson. It rattles when you walk, which matters when something is listening.</p>
    <p><strong>House ruling.</strong> The draft allows 30 to 40 rounds, and we chose the most.</p>

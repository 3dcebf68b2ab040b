_id: arMagazine000000
_key: "!items!arMagazine000000"
name: AR magazine
type: ammunition
img: systems/terminals/assets/icons/machine-gun-magazine.svg
folder: folderAmmunition
system:
  key: ar-magazine
  rounds: { max: 20 }
  description: >-
    <p>Feeds the Assault rifle. It lasts a whole night of single shots, or a few turns of panic.</p>
    <p><strong>House ruling.</strong> The draft allows 15 to 20 rounds, and we chose the most.</p>

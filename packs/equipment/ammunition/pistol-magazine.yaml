_id: pistolMagazine00
_key: "!items!pistolMagazine00"
name: Pistol magazine
type: ammunition
img: systems/terminals/assets/icons/machine-gun-magazine.svg
folder: folderAmmunition
system:
  key: pistol-magazine
  rounds: { max: 12 }
  description: >-
    <p>Feeds the Pistol and the Sub-machine gun. There is one in most desk drawers, under the stationery.</p>
    <p><strong>House ruling.</strong> The draft allows 10 to 12 rounds, and we chose the most.</p>

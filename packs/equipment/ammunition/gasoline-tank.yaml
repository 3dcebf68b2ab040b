_id: gasolineTank0000
_key: "!items!gasolineTank0000"
name: Gasoline tank
type: ammunition
img: systems/terminals/assets/icons/jerrycan.svg
folder: folderAmmunition
system:
  key: gasoline-tank
  rounds: { max: 30 }
  description: >-
    <p>Pressurised fuel for the Flamethrower, worn on the back, where you cannot see what is happening to it.</p>
    <p><strong>House ruling.</strong> The draft gives no capacity. This one is ours.</p>

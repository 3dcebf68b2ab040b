_id: subMachineGun000
_key: "!items!subMachineGun000"
name: Sub-machine gun
type: firearm
img: systems/terminals/assets/icons/mp5.svg
folder: folderFirearms00
system:
  key: sub-machine-gun
  size: light
  damage: 1d4
  mode: stream
  range: { min: 5, max: 25 }
  ammunition: pistol-magazine
  description: >-
    <p>Empties a pistol magazine in three breaths. Once it is running it keeps firing by itself each turn, which
    leaves you free to back toward the door.</p> <p><strong>House ruling.</strong> Its size.</p>

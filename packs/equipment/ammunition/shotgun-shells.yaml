_id: shotgunShells000
_key: "!items!shotgunShells000"
name: Shotgun shells
type: ammunition
img: systems/terminals/assets/icons/shotgun-rounds.svg
folder: folderAmmunition
system:
  key: shotgun-shells
  rounds: { max: 7 }
  loose: true
  description: <p>One full tube of buckshot for the Shotgun. Someone has drawn a small face on each.</p>

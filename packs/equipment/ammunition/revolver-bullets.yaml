_id: revolverBullets0
_key: "!items!revolverBullets0"
name: Revolver bullets
type: ammunition
img: systems/terminals/assets/icons/bullets.svg
folder: folderAmmunition
system:
  key: revolver-bullets
  rounds: { max: 6 }
  loose: true
  description: >-
    <p>One cylinder's worth, loose in a pocket. They fit the Revolver and the Pepperbox. You will count them more
    often than you need to.</p>

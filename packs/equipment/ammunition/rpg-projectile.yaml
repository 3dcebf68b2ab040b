_id: rpgProjectile000
_key: "!items!rpgProjectile000"
name: RPG projectile
type: ammunition
img: systems/terminals/assets/icons/artillery-shell.svg
folder: folderAmmunition
system:
  key: rpg-projectile
  rounds: { max: 1 }
  loose: true
  description: >-
    <p>One rocket for the RPG. The requisition form asks for the intended target's name, if it has one.</p>
    <p><strong>House ruling.</strong> It is carried as a loose round.</p>

_id: ammoVest00000000
_key: "!items!ammoVest00000000"
name: Ammo vest
type: armor
img: systems/terminals/assets/icons/belt-armor.svg
folder: folderArmor00000
system:
  key: ammo-vest
  size: light
  covers: [torso]
  reduction: 0
  durability: { max: 3 }
  layered: true
  extraMagazines: 2
  description: >-
    <p>All pockets and no plate. It stops nothing, but it carries more spare magazines than your belt can.</p>
    <p><strong>House ruling.</strong> It goes over another vest, and never wears out.</p>

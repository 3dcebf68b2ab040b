_id: electricals00000
_key: "!items!electricals00000"
name: Electricals
type: specialty
img: systems/terminals/assets/icons/electrical-resistance.svg
folder: folderFieldcraft
system:
  key: electricals
  description: >-
    <p>Breakers, maglocks and which wire is live. Down here, whoever controls the power controls the doors and the
    dark.</p>

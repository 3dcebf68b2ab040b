_id: sniper0000000000
_key: "!items!sniper0000000000"
name: Sniper
type: firearm
img: systems/terminals/assets/icons/rifle.svg
folder: folderFirearms00
system:
  key: sniper
  size: heavy
  damage: "10"
  mode: single
  range: { min: 15, max: 70 }
  ammunition: ar2-magazine
  description: >-
    <p>Meant for the perimeter towers, where the thing you shoot at is still a long way off. Indoors it is clumsy,
    and whatever it does hit at arm's length stays hit.</p> <p><strong>House ruling.</strong> Its size.</p>

_id: pepperbox0000000
_key: "!items!pepperbox0000000"
name: Pepperbox
type: firearm
img: systems/terminals/assets/icons/crossed-pistols.svg
folder: folderFirearms00
system:
  key: pepperbox
  size: light
  damage: "5"
  mode: single
  range: { min: 5, max: 25 }
  ammunition: revolver-bullets
  pistol: true
  chainFire: true
  description: >-
    <p>A ring of barrels, signed out of the evidence room and never signed back. Every shot also rolls a d6: on a 6
    the spark jumps, and everything still loaded goes off together.</p> <p><strong>House ruling.</strong> Its size,
    and that it counts as a pistol and so takes no penalty die at close range. A chain fire is one attack at one
    part, and each bullet meets the armor on its own.</p>

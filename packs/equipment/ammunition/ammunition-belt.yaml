_id: ammunitionBelt00
_key: "!items!ammunitionBelt00"
name: Ammunition belt
type: ammunition
img: systems/terminals/assets/icons/ammo-box.svg
folder: folderAmmunition
system:
  key: ammunition-belt
  rounds: { max: 100 }
  description: >-
    <p>A box of linked rounds for the Mini-gun. If the belt runs out first, the problem was never one for
    bullets.</p> <p><strong>House ruling.</strong> The draft allows 50 to 100 rounds, and we chose the most.</p>

_id: experimentedUpon
_key: "!items!experimentedUpon"
name: Experimented Upon
type: ability
img: systems/terminals/assets/icons/power-lightning.svg
folder: folderAbilities0
system:
  key: experimented-upon
  uses: { max: 3 }
  powers:
    - trigger: use
      free: true
      cost: { uses: 1 }
      outcomes: [{ type: adrenaline, amount: 2 }]
  description: >-
    <p>They wired something to your spine, and it has since been dropped, soaked and shot. It still works. A few
    times between rests you can set it off, and ride the jolt as adrenaline.</p> <p><strong>House ruling.</strong>
    Using it takes no action.</p>

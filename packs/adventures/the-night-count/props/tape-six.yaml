_id: nightCountTape06
_key: "!items!nightCountTape06"
name: Tape 6
type: ability
img: systems/terminals/assets/icons/audio-cassette.svg
system:
  key: tape-six
  powers:
    - trigger: use
      outcomes: [{ type: sanity, amount: -4 }]
  description: <p>Eleven minutes, through the earpiece of the Records terminal.</p>

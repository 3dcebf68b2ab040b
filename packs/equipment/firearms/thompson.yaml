_id: thompson00000000
_key: "!items!thompson00000000"
name: Thompson
type: firearm
img: systems/terminals/assets/icons/thompson-m1928.svg
folder: folderFirearms00
system:
  key: thompson
  size: heavy
  damage: 1d6
  mode: stream
  range: { min: 10, max: 25 }
  ammunition: drum-magazine
  description: >-
    <p>From the first armory, when the site was three huts and a hole. Short in reach, but the drum runs long after
    newer guns have gone quiet.</p> <p><strong>House ruling.</strong> Its size.</p>

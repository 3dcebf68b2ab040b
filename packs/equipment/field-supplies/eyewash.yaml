_id: eyewash000000000
_key: "!items!eyewash000000000"
name: Eyewash
type: gear
img: systems/terminals/assets/icons/eyedropper.svg
folder: folderFieldSuppl
system:
  key: eyewash
  size: light
  consumed: true
  powers:
    - trigger: use
      target: other
      outcomes: [{ type: cure, key: blinded }]
  description: >-
    <p>For chemical splashes, bright flashes, and things that cannot otherwise be unseen.</p> <p><strong>Our
    invention.</strong> It is not in the draft.</p>

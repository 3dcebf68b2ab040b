_id: nightCountLocker
_key: "!actors!nightCountLocker"
name: Equipment locker
type: container
img: systems/terminals/assets/icons/lockers.svg
system:
  locked: true
  lock: { access: delta, attribute: manpower, targetNumber: 7 }
  description: <p>Grey steel, with a card reader. A label says IN THE EVENT OF DARKNESS, DO NOT CALL OUT.</p>
items:
  - { key: flashlight, count: 2 }
  - tactical-vest
  - tactical-helmet
  - fire-axe
  - pistol
  - pistol-magazine

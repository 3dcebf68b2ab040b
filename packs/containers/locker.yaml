_id: containerLocker0
_key: "!actors!containerLocker0"
name: Locker
type: container
img: systems/terminals/assets/icons/lockers.svg
system:
  locked: true
  lock: { access: delta, attribute: manpower, targetNumber: 7 }
  description: <p>Grey steel, with a card reader. The name on the door has been taped over three times.</p>
items: [flashlight, bandage, suspicious-pills]

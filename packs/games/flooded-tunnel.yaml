_id: floodedTunnel000
_key: "!actors!floodedTunnel000"
name: The old cistern
type: tunnel
img: systems/terminals/assets/icons/drowning.svg
sort: 200
# Players watch it and choose for their divers. Only the GM edits it.
ownership: { default: 2 }
# The objects, in the order in which they are found.
items:
  - name: Door crank
    type: gear
    img: systems/terminals/assets/icons/lever.svg
    system:
      key: door-crank
      description: <p>An iron crank as long as a forearm, stamped 117. The fingers had to be opened one at a time.</p>
  - name: Marlowe's badge
    type: gear
    img: systems/terminals/assets/icons/id-card.svg
    system:
      key: marlowes-badge
      size: none
      description: <p>A maintenance pass. It has been under water for much longer than she has been missing.</p>
  - name: Sealed notebook
    type: gear
    img: systems/terminals/assets/icons/notebook.svg
    system:
      key: sealed-notebook
      size: none
      description: <p>Someone took the time to bag it and press the air out. Ask the GM for its last page.</p>

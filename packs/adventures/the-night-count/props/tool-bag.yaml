_id: nightCountToolBg
_key: "!actors!nightCountToolBg"
name: Tool bag
type: container
img: systems/terminals/assets/icons/duffel-bag.svg
system:
  description: <p>Wet canvas, buckled shut. The strap has been wound twice round something.</p>
items:
  - name: Door crank
    type: gear
    img: systems/terminals/assets/icons/lever.svg
    system:
      key: door-crank
      description: <p>An iron crank as long as a forearm, stamped 117.</p>
  - name: Sealed notebook
    type: gear
    img: systems/terminals/assets/icons/notebook.svg
    system:
      key: sealed-notebook
      size: none
      description: <p>Someone took the time to bag it and press the air out. Ask the GM for its last page.</p>

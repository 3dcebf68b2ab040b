_id: pack000000000000
_key: "!items!pack000000000000"
name: Pack
type: gear
img: systems/terminals/assets/icons/light-backpack.svg
folder: folderIssuedWith
system:
  key: pack
  size: none
  powers:
    - trigger: always
      outcomes: [{ type: room, amount: 2 }]
  description: >-
    <p>A Test Subject's canvas bag, stencilled with a number where a name would go. It adds room for two light items
    or one heavy one, and takes none itself.</p>

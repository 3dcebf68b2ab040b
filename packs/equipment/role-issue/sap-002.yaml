_id: sap0020000000000
_key: "!items!sap0020000000000"
name: SAP-002
type: gear
img: systems/terminals/assets/icons/tiara.svg
folder: folderIssuedWith
system:
  key: sap-002
  size: light
  powers:
    - trigger: equipped
      outcomes: [{ type: dice, amount: 1, attribute: agility }]
  description: >-
    <p>While this sits on your head, your Agility rolls gain a bonus die. Wearers describe flinching slightly before
    there is anything to flinch at.</p> <p><strong>House ruling.</strong> It takes no slot while it is worn, and
    fits under a helmet.</p>

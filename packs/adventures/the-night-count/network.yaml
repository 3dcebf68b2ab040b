_id: nightCountTerms2
_key: "!journal!nightCountTerms2"
name: Sublevel Nine's terminals
ownership: { default: 0 }
terminals:
  desk:
    name: Checkpoint desk
    scene: sublevel-nine
    greeting: |
      SUBLEVEL NINE. COUNT AT 22:00: **+1**

      The lift is held for your safety. Please remain on the floor.
    breakIn: null
    reach: 10
    passwords: [{ word: nobody missing, access: alpha }]
    files:
      - name: Night count
        kind: log
        byline: Reported by the floor
        text: |
          On the roll: 13, and visitors.\
          On the floor: 14, and visitors.

          Heaviest: 104 kg.\
          Lightest: **0.4 kg.**

          At 22:00, +1. At 22:12, +1. At 22:22, +1. At 22:32, +1.

          Not moving: [[/classified epsilon]]10[[/classified]].\
          Of those, standing up: [[/classified delta]]6[[/classified]].
      - name: New password
        kind: mail
        access: epsilon
        byline: From Sgt. Dace, 22:15
        text: |
          Pruitt. I have changed the password in Records to the surname of the first one. We ought to have to type it.

          You did it properly and he did not feel anything. It will be the next one, I am almost sure.

          Stop ringing me from the pump room. I can see on the board that you are at your desk.
      - name: Tonight's visitors
        kind: mail
        access: alpha
        byline: From the Director to the Duty Office, 16:05
        text: |
          The count on Nine will fail at ten. Send down whoever is still in the building. Healthy ones, with no one
          waiting up.

          Have them talk as much as possible. It does not matter about what. It does not matter, either, whether
          they get 117 back in its cell. We only need them to have been **heard**, and the drains go everywhere.

          There are five of us upstairs now, and these faces are getting very worn.

          Forgive the typing. I have only the one hand free.
    commands:
      - name: Open east door
        access: delta
        reply: Door released. Do not answer anything that you have not seen speak.
        switches: [{ door: east, to: open }]
      - name: Release lift
        access: alpha
        reply: Thank you for being counted.
        switches: [{ door: lift, to: open }, { light: lift, to: "on" }]
  records:
    name: Records
    scene: sublevel-nine
    greeting: |
      RECORDS AND PLANT CONTROL

      The last user did not log out. The last user had several of your fingerprints.
    breakIn: 9
    reach: 10
    passwords: [{ word: Abara, access: beta }, { word: Mr Abara, access: beta }, { word: Thursday, access: alpha }]
    files:
      - name: SAP-117
        byline: '"The Understudy". Held in cell 117'
        text: |
          SAP-117 is [[/classified zeta]]a mimic. Given time in earshot of a person, it can take their face, voice and
          habits[[/classified]]. It was recovered from a provincial theatre, where [[/classified epsilon]]it had played
          one part for thirty-one years, as six different actors[[/classified]].

          **Hazard.** It [[/classified epsilon]]calls to staff in the voice of someone they love, and they go to it.
          Plugs of cotton wool are a complete defence[[/classified]].

          **In an emergency.** It [[/classified gamma]]cannot refuse a stage direction, if it is given with confidence.
          It does not fall for this twice[[/classified]].

          **Anatomy.** Gunfire to the head and chest has been tried at length. For what does work, hear tape 6. It has
          not been transcribed, as we are short of typists.

          [[/classified alpha]]The other five are settling in well. I should know. The Director.[[/classified]]
      - name: Count notice, page 2
        access: delta
        byline: Awaiting approval since March
        text: |
          Security staff are reminded that the floor weighs bodies and does not take pulses. **The dead are counted.**

          To correct a plus, put one body in a cell and shut the door. A shut cell is left out. Any body will do.

          Cell 117 is shut by a hand crank, as its occupant has learned the voices that work the electric door.
      - name: Pump 2
        kind: mail
        byline: From I. Marlowe, pumps
        text: |
          Third time of asking. Pump 2 is the only one that will drain the cistern, and its cable is split under the
          waterline. Whoever starts it from up there, RING DOWN FIRST and make sure nobody is in the water.

          And make sure it's really us that answers. I have put my own password on it until it's fixed.
    commands:
      - name: Play tape 6
        reply: >-
          A surgeon, dictating. "Chest is empty. Head is empty. It's all a sort of paper. But the left hand is warm. It
          has a heartbeat. Oh, I see. It isn't his hand, he's its glove. Shoot the LEFT HAND, it keeps it out of sight,
          it..." A long, wet pause. The surgeon says that everything is fine. He says it again, better. Then the tape, which
          is nine years old, says it in your voice.
        power: tape-six
      - name: Open containment
        access: beta
        once: true
        reply: Containment door open. Its motor shares a fuse with the lights. It shared a fuse with the lights.
        switches:
          - { door: containment, to: open }
          - { light: checkpoint, to: "off" }
          - { light: corridor, to: "off" }
          - { light: infirmary, to: "off" }
          - { light: canteen, to: "off" }
          - { light: emergency, to: "on" }
      - name: Start pump 2
        access: alpha
        once: true
        reply: Pump 2 running. Earth fault. The cistern will be fit to wade in five minutes.
        power: live-cable
        at: [20.5, 18.5]

openapi: 3.1.0
info:
  description: 'Settles Omaha Hi/Lo (eight-or-better) hands: the best high, the best low, and who gets
    which chips.


    The service keeps no state, so every request is safe to retry. Amounts are whole numbers of your smallest
    unit. `null` in an optional field means that it is absent, and an unknown field or query parameter
    is refused. Rules that span fields are stated in the descriptions. Errors are RFC 9457 problems. The
    service has no authentication, so run it behind a gateway that does.

    '
  title: omaha-hilo
  version: 4.0.0
servers:
- url: /
security: []
tags:
- name: Settlement
  description: Who gets which chips.
- name: Cards
  description: Hands, boards and chances.
- name: Service
  description: Health, metrics and pages.
paths:
  /v1/showdown:
    post:
      operationId: settleShowdown
      tags:
      - Settlement
      summary: Settle a showdown
      description: Refunds the uncalled bet, builds the pots, takes the rake, and divides each pot among
        the boards, between high and low, and among ties.
      parameters:
      - name: unit
        in: query
        description: 'With 100, an explanation writes amounts as money: 1350 as 13.50.'
        schema:
          type: integer
          enum:
          - 1
          - 100
          default: 1
      - name: money_sign
        in: query
        description: What an explanation puts before each amount, such as `$`.
        schema:
          type: string
          minLength: 1
          maxLength: 8
      - name: explain
        in: query
        description: 'Add `explanation`: the settlement in plain sentences.'
        schema:
          type: boolean
          default: false
      - name: hands
        in: query
        description: The hands that the answer shows. `tabled` is those that had to be shown. `all` is
          every live hand, and is not for players. `winners` is only those that won part of a contested
          pot. `none` is faster, and cannot go with `explain`.
        schema:
          type: string
          enum:
          - all
          - tabled
          - winners
          - none
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShowdownRequest'
            examples:
              quartered:
                value:
                  board: 2c 3d 8s Kh Td
                  pot: 120
                  players:
                  - id: A
                    hole: As 4s Kc 9h
                  - id: B
                    hole: Ah 4h Qc 7c
              side_pot:
                value:
                  board: 2c 5d 7h Ks Qd
                  rake: 7
                  players:
                  - id: A
                    hole: Ac 3d 9h 9s
                    contribution: 100
                  - id: B
                    hole: Kh Kd Jc Tc
                    contribution: 300
                  - id: C
                    hole: Qh Qc Jd Td
                    contribution: 450
                  - id: D
                    status: folded
                    contribution: 10
              own_side_pots:
                value:
                  board: 2c 5d 7h Ks Qd
                  pots:
                  - amount: 300
                    eligible:
                    - A
                    - B
                    - C
                  - amount: 400
                    eligible:
                    - B
                    - C
                  rake_rule:
                    basis_points: 500
                    cap: 30
                  players:
                  - id: A
                    hole: Ac 3d 9h 9s
                  - id: B
                    hole: Kh Kd Jc Tc
                  - id: C
                    hole: Qh Qc Jd Td
              run_it_twice:
                value:
                  boards:
                  - 2c 5d Ks 7h Qd
                  - 2c 5d Ks 9d Td
                  pot: 200
                  players:
                  - id: A
                    hole: Ac 3d 9h 9s
                  - id: B
                    hole: Kh Kd Jc Tc
      responses:
        '200':
          description: Who gets which chips.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Settlement'
              examples:
                quartered:
                  value:
                    id: null
                    players:
                    - id: A
                      payout: 90
                      won: 90
                      refund: 0
                      net: null
                      rake: null
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: pair
                          description: Pair of kings
                          strength: 3897
                          cards:
                          - Kh
                          - Kc
                          - As
                          - Td
                          - 8s
                          hole:
                          - As
                          - Kc
                          board:
                          - Kh
                          - Td
                          - 8s
                        low:
                          description: 8-4-3-2-A
                          strength: 35
                          cards:
                          - 8s
                          - 4s
                          - 3d
                          - 2c
                          - As
                          hole:
                          - 4s
                          - As
                          board:
                          - 8s
                          - 3d
                          - 2c
                        no_low_reason: null
                    - id: B
                      payout: 30
                      won: 30
                      refund: 0
                      net: null
                      rake: null
                      scooped: false
                      quartered: true
                      hands:
                      - high:
                          category: high_card
                          description: Ace high
                          strength: 1268
                          cards:
                          - Ah
                          - Kh
                          - Qc
                          - Td
                          - 8s
                          hole:
                          - Ah
                          - Qc
                          board:
                          - Kh
                          - Td
                          - 8s
                        low:
                          description: 8-4-3-2-A
                          strength: 35
                          cards:
                          - 8s
                          - 4h
                          - 3d
                          - 2c
                          - Ah
                          hole:
                          - 4h
                          - Ah
                          board:
                          - 8s
                          - 3d
                          - 2c
                        no_low_reason: null
                    pots:
                    - amount: 120
                      rake: 0
                      eligible:
                      - A
                      - B
                      awards:
                      - player: A
                        board: 0
                        side: high
                        share: 1/2
                        amount: 60
                      - player: A
                        board: 0
                        side: low
                        share: 1/4
                        amount: 30
                      - player: B
                        board: 0
                        side: low
                        share: 1/4
                        amount: 30
                    totals:
                      in: 120
                      won: 120
                      refunded: 0
                      rake: 0
                side_pot:
                  value:
                    id: null
                    players:
                    - id: A
                      payout: 153
                      won: 153
                      refund: 0
                      net: 53
                      rake: 1
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: pair
                          description: Pair of nines
                          strength: 2979
                          cards:
                          - 9s
                          - 9h
                          - Ks
                          - Qd
                          - 7h
                          hole:
                          - 9s
                          - 9h
                          board:
                          - Ks
                          - Qd
                          - 7h
                        low:
                          description: 7-5-3-2-A
                          strength: 49
                          cards:
                          - 7h
                          - 5d
                          - 3d
                          - 2c
                          - Ac
                          hole:
                          - 3d
                          - Ac
                          board:
                          - 7h
                          - 5d
                          - 2c
                        no_low_reason: null
                    - id: B
                      payout: 550
                      won: 550
                      refund: 0
                      net: 250
                      rake: 3
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: three_of_a_kind
                          description: Three of a kind, kings
                          strength: 5772
                          cards:
                          - Ks
                          - Kh
                          - Kd
                          - Qd
                          - 7h
                          hole:
                          - Kh
                          - Kd
                          board:
                          - Ks
                          - Qd
                          - 7h
                        low: null
                        no_low_reason: hole
                    - id: C
                      payout: 150
                      won: 0
                      refund: 150
                      net: -300
                      rake: 3
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: three_of_a_kind
                          description: Three of a kind, queens
                          strength: 5706
                          cards:
                          - Qh
                          - Qd
                          - Qc
                          - Ks
                          - 7h
                          hole:
                          - Qh
                          - Qc
                          board:
                          - Ks
                          - Qd
                          - 7h
                        low: null
                        no_low_reason: hole
                    - id: D
                      payout: 0
                      won: 0
                      refund: 0
                      net: -10
                      rake: 0
                      scooped: false
                      quartered: false
                      hands: []
                    pots:
                    - amount: 310
                      rake: 3
                      eligible:
                      - A
                      - B
                      - C
                      awards:
                      - player: B
                        board: 0
                        side: high
                        share: 1/2
                        amount: 154
                      - player: A
                        board: 0
                        side: low
                        share: 1/2
                        amount: 153
                    - amount: 400
                      rake: 4
                      eligible:
                      - B
                      - C
                      awards:
                      - player: B
                        board: 0
                        side: high
                        share: '1'
                        amount: 396
                    totals:
                      in: 860
                      won: 703
                      refunded: 150
                      rake: 7
                own_side_pots:
                  value:
                    id: null
                    players:
                    - id: A
                      payout: 143
                      won: 143
                      refund: 0
                      net: null
                      rake: null
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: pair
                          description: Pair of nines
                          strength: 2979
                          cards:
                          - 9s
                          - 9h
                          - Ks
                          - Qd
                          - 7h
                          hole:
                          - 9s
                          - 9h
                          board:
                          - Ks
                          - Qd
                          - 7h
                        low:
                          description: 7-5-3-2-A
                          strength: 49
                          cards:
                          - 7h
                          - 5d
                          - 3d
                          - 2c
                          - Ac
                          hole:
                          - 3d
                          - Ac
                          board:
                          - 7h
                          - 5d
                          - 2c
                        no_low_reason: null
                    - id: B
                      payout: 527
                      won: 527
                      refund: 0
                      net: null
                      rake: null
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: three_of_a_kind
                          description: Three of a kind, kings
                          strength: 5772
                          cards:
                          - Ks
                          - Kh
                          - Kd
                          - Qd
                          - 7h
                          hole:
                          - Kh
                          - Kd
                          board:
                          - Ks
                          - Qd
                          - 7h
                        low: null
                        no_low_reason: hole
                    - id: C
                      payout: 0
                      won: 0
                      refund: 0
                      net: null
                      rake: null
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: three_of_a_kind
                          description: Three of a kind, queens
                          strength: 5706
                          cards:
                          - Qh
                          - Qd
                          - Qc
                          - Ks
                          - 7h
                          hole:
                          - Qh
                          - Qc
                          board:
                          - Ks
                          - Qd
                          - 7h
                        low: null
                        no_low_reason: hole
                    pots:
                    - amount: 300
                      rake: 13
                      eligible:
                      - A
                      - B
                      - C
                      awards:
                      - player: B
                        board: 0
                        side: high
                        share: 1/2
                        amount: 144
                      - player: A
                        board: 0
                        side: low
                        share: 1/2
                        amount: 143
                    - amount: 400
                      rake: 17
                      eligible:
                      - B
                      - C
                      awards:
                      - player: B
                        board: 0
                        side: high
                        share: '1'
                        amount: 383
                    totals:
                      in: 700
                      won: 670
                      refunded: 0
                      rake: 30
                run_it_twice:
                  value:
                    id: null
                    players:
                    - id: A
                      payout: 50
                      won: 50
                      refund: 0
                      net: null
                      rake: null
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: pair
                          description: Pair of nines
                          strength: 2979
                          cards:
                          - 9s
                          - 9h
                          - Ks
                          - Qd
                          - 7h
                          hole:
                          - 9s
                          - 9h
                          board:
                          - Ks
                          - Qd
                          - 7h
                        low:
                          description: 7-5-3-2-A
                          strength: 49
                          cards:
                          - 7h
                          - 5d
                          - 3d
                          - 2c
                          - Ac
                          hole:
                          - 3d
                          - Ac
                          board:
                          - 7h
                          - 5d
                          - 2c
                        no_low_reason: null
                      - high:
                          category: three_of_a_kind
                          description: Three of a kind, nines
                          strength: 5510
                          cards:
                          - 9s
                          - 9h
                          - 9d
                          - Ks
                          - Td
                          hole:
                          - 9s
                          - 9h
                          board:
                          - Ks
                          - Td
                          - 9d
                        low: null
                        no_low_reason: board
                    - id: B
                      payout: 150
                      won: 150
                      refund: 0
                      net: null
                      rake: null
                      scooped: false
                      quartered: false
                      hands:
                      - high:
                          category: three_of_a_kind
                          description: Three of a kind, kings
                          strength: 5772
                          cards:
                          - Ks
                          - Kh
                          - Kd
                          - Qd
                          - 7h
                          hole:
                          - Kh
                          - Kd
                          board:
                          - Ks
                          - Qd
                          - 7h
                        low: null
                        no_low_reason: hole
                      - high:
                          category: three_of_a_kind
                          description: Three of a kind, kings
                          strength: 5757
                          cards:
                          - Ks
                          - Kh
                          - Kd
                          - Td
                          - 9d
                          hole:
                          - Kh
                          - Kd
                          board:
                          - Ks
                          - Td
                          - 9d
                        low: null
                        no_low_reason: board
                    pots:
                    - amount: 200
                      rake: 0
                      eligible:
                      - A
                      - B
                      awards:
                      - player: B
                        board: 0
                        side: high
                        share: 1/4
                        amount: 50
                      - player: A
                        board: 0
                        side: low
                        share: 1/4
                        amount: 50
                      - player: B
                        board: 1
                        side: high
                        share: 1/2
                        amount: 100
                    totals:
                      in: 200
                      won: 200
                      refunded: 0
                      rake: 0
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/showdown/text:
    post:
      operationId: settleShowdownText
      tags:
      - Settlement
      summary: Settle a showdown, for a person to read
      description: Takes the request of `/v1/showdown`. If it has no money, the text gives each player's
        share of the pot. Errors are JSON problems, as on every route.
      parameters:
      - name: unit
        in: query
        description: 'With 100, an explanation writes amounts as money: 1350 as 13.50.'
        schema:
          type: integer
          enum:
          - 1
          - 100
          default: 1
      - name: money_sign
        in: query
        description: What an explanation puts before each amount, such as `$`.
        schema:
          type: string
          minLength: 1
          maxLength: 8
      - name: hands
        in: query
        description: The hands that the answer shows. `tabled` is those that had to be shown. `all` is
          every live hand, and is not for players. `winners` is only those that won part of a contested
          pot.
        schema:
          type: string
          enum:
          - all
          - tabled
          - winners
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShowdownRequest'
            examples:
              quartered:
                value:
                  board: 2c 3d 8s Kh Td
                  pot: 120
                  players:
                  - id: A
                    hole: As 4s Kc 9h
                  - id: B
                    hole: Ah 4h Qc 7c
              side_pot:
                value:
                  board: 2c 5d 7h Ks Qd
                  rake: 7
                  players:
                  - id: A
                    hole: Ac 3d 9h 9s
                    contribution: 100
                  - id: B
                    hole: Kh Kd Jc Tc
                    contribution: 300
                  - id: C
                    hole: Qh Qc Jd Td
                    contribution: 450
                  - id: D
                    status: folded
                    contribution: 10
      responses:
        '200':
          description: The payouts, a blank line, and then the explanation, a sentence a line.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            text/plain:
              schema:
                type: string
              examples:
                quartered:
                  value: 'A gets 90.

                    B gets 30.


                    The board has three low ranks (2, 3, 8) in 2c 3d 8s Kh Td, so a low is possible.

                    For high, A plays As Kc from the hole and Kh Td 8s from the board: pair of kings.

                    For low, A plays 4s As from the hole and 8s 3d 2c from the board: 8-4-3-2-A.

                    For high, B plays Ah Qc from the hole and Kh Td 8s from the board: ace high.

                    For low, B plays 4h Ah from the hole and 8s 3d 2c from the board: 8-4-3-2-A.

                    The pot is 120, contested by A and B.

                    There is a low, so 60 goes to the high and 60 to the low.

                    A has the best high (pair of kings) and wins 60, 1/2 of the pot.

                    A and B tie for low (8-4-3-2-A), 1/4 of the pot each: A wins 30 and B wins 30.

                    B is quartered, with exactly 1/4 of a pot.

                    In all: 90 to A + 30 to B = 120.

                    '
                side_pot:
                  value: 'A gets 153.

                    B gets 550.

                    C gets 150, counting 150 that no one called.

                    D gets nothing.

                    The house takes 7.


                    The board has three low ranks (2, 5, 7) in 2c 5d 7h Ks Qd, so a low is possible.

                    For high, A plays 9s 9h from the hole and Ks Qd 7h from the board: pair of nines.

                    For low, A plays 3d Ac from the hole and 7h 5d 2c from the board: 7-5-3-2-A.

                    For high, B plays Kh Kd from the hole and Ks Qd 7h from the board: three of a kind,
                    kings.

                    B has no low: Kh Kd Jc Tc has no low ranks, and a low takes two.

                    For high, C plays Qh Qc from the hole and Ks Qd 7h from the board: three of a kind,
                    queens.

                    C has no low: Qh Qc Jd Td has no low ranks, and a low takes two.

                    C takes back 150 that no one called.

                    The rake of 7 comes from the pots in proportion to their size.

                    The main pot is 310, or 307 after a rake of 3, contested by A, B and C.

                    There is a low, so 154 goes to the high and 153 to the low: the high gets what cannot
                    be halved.

                    B has the best high (three of a kind, kings) and wins 154, about 1/2 of the pot.

                    A has the best low (7-5-3-2-A) and wins 153, about 1/2 of the pot.

                    Side pot 1 is 400, or 396 after a rake of 4, contested by B and C.

                    None of them has a low, so the high takes all 396.

                    B has the best high (three of a kind, kings) and wins 396, the whole pot.

                    In all: 153 to A + 550 to B + 150 back to C + 7 in rake = 860.

                    '
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/showdown/batch:
    post:
      operationId: settleBatch
      tags:
      - Settlement
      summary: Settle up to 1,000 showdowns
      description: A bad showdown gets a problem in its place, and does not affect the others.
      parameters:
      - name: unit
        in: query
        description: 'With 100, an explanation writes amounts as money: 1350 as 13.50.'
        schema:
          type: integer
          enum:
          - 1
          - 100
          default: 1
      - name: money_sign
        in: query
        description: What an explanation puts before each amount, such as `$`.
        schema:
          type: string
          minLength: 1
          maxLength: 8
      - name: explain
        in: query
        description: 'Add `explanation`: the settlement in plain sentences.'
        schema:
          type: boolean
          default: false
      - name: hands
        in: query
        description: The hands that the answer shows. `tabled` is those that had to be shown. `all` is
          every live hand, and is not for players. `winners` is only those that won part of a contested
          pot. `none` is faster, and cannot go with `explain`.
        schema:
          type: string
          enum:
          - all
          - tabled
          - winners
          - none
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 4 MiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              one_good_one_bad:
                value:
                  showdowns:
                  - board: 2c 3d 8s Kh Td
                    pot: 120
                    players:
                    - id: A
                      hole: As 4s Kc 9h
                    - id: B
                      hole: Ah 4h Qc 7c
                  - board: 2c 3d 8s Kh Td
                    pot: 120
                    players:
                    - id: A
                      hole: As 4s Kc 9h
                    - id: B
                      hole: Ah 4h Qc 7c
                    rake: 500
      responses:
        '200':
          description: One result for each showdown.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
              examples:
                one_good_one_bad:
                  value:
                    results:
                    - settlement:
                        id: null
                        players:
                        - id: A
                          payout: 90
                          won: 90
                          refund: 0
                          net: null
                          rake: null
                          scooped: false
                          quartered: false
                          hands:
                          - high:
                              category: pair
                              description: Pair of kings
                              strength: 3897
                              cards:
                              - Kh
                              - Kc
                              - As
                              - Td
                              - 8s
                              hole:
                              - As
                              - Kc
                              board:
                              - Kh
                              - Td
                              - 8s
                            low:
                              description: 8-4-3-2-A
                              strength: 35
                              cards:
                              - 8s
                              - 4s
                              - 3d
                              - 2c
                              - As
                              hole:
                              - 4s
                              - As
                              board:
                              - 8s
                              - 3d
                              - 2c
                            no_low_reason: null
                        - id: B
                          payout: 30
                          won: 30
                          refund: 0
                          net: null
                          rake: null
                          scooped: false
                          quartered: true
                          hands:
                          - high:
                              category: high_card
                              description: Ace high
                              strength: 1268
                              cards:
                              - Ah
                              - Kh
                              - Qc
                              - Td
                              - 8s
                              hole:
                              - Ah
                              - Qc
                              board:
                              - Kh
                              - Td
                              - 8s
                            low:
                              description: 8-4-3-2-A
                              strength: 35
                              cards:
                              - 8s
                              - 4h
                              - 3d
                              - 2c
                              - Ah
                              hole:
                              - 4h
                              - Ah
                              board:
                              - 8s
                              - 3d
                              - 2c
                            no_low_reason: null
                        pots:
                        - amount: 120
                          rake: 0
                          eligible:
                          - A
                          - B
                          awards:
                          - player: A
                            board: 0
                            side: high
                            share: 1/2
                            amount: 60
                          - player: A
                            board: 0
                            side: low
                            share: 1/4
                            amount: 30
                          - player: B
                            board: 0
                            side: low
                            share: 1/4
                            amount: 30
                        totals:
                          in: 120
                          won: 120
                          refunded: 0
                          rake: 0
                    - problem:
                        type: about:blank
                        title: Unprocessable Content
                        status: 422
                        detail: '/rake: The rake is 500, but the pots hold 120 after any refund. Send
                          at most that.'
                        errors:
                        - pointer: /rake
                          code: out_of_range
                          detail: '/rake: The rake is 500, but the pots hold 120 after any refund. Send
                            at most that.'
                          message: The rake is 500, but the pots hold 120 after any refund.
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/replay:
    post:
      operationId: replayHand
      tags:
      - Settlement
      summary: Replay a hand's betting
      description: Checks every action from the blinds on. Answers whose turn it is and what is legal,
        and at the end who shows and who is paid. Post the whole hand each time.
      parameters:
      - name: unit
        in: query
        description: 'With 100, an explanation writes amounts as money: 1350 as 13.50.'
        schema:
          type: integer
          enum:
          - 1
          - 100
          default: 1
      - name: money_sign
        in: query
        description: What an explanation puts before each amount, such as `$`.
        schema:
          type: string
          minLength: 1
          maxLength: 8
      - name: explain
        in: query
        description: 'Add `explanation`: the settlement in plain sentences.'
        schema:
          type: boolean
          default: false
      - name: hands
        in: query
        description: The hands that the answer shows. `tabled` is those that had to be shown. `all` is
          every live hand, and is not for players. `none` is faster, and cannot go with `explain`.
        schema:
          type: string
          enum:
          - all
          - tabled
          - none
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplayRequest'
            examples:
              facing_a_raise:
                value:
                  betting: pot_limit
                  small_blind: 1
                  big_blind: 2
                  button: 3
                  players:
                  - id: A
                    seat: 1
                    stack: 200
                  - id: B
                    seat: 2
                    stack: 200
                  - id: C
                    seat: 3
                    stack: 200
                  actions:
                  - player: C
                    action: raise
                    to: 7
              straddle:
                value:
                  betting: pot_limit
                  small_blind: 1
                  big_blind: 2
                  button: 3
                  players:
                  - id: A
                    seat: 1
                    stack: 200
                  - id: B
                    seat: 2
                    stack: 200
                  - id: C
                    seat: 3
                    stack: 200
                  posts:
                  - player: C
                    kind: straddle
              all_in:
                value:
                  betting: no_limit
                  small_blind: 1
                  big_blind: 2
                  board: 2c 3d 8s Kh Td
                  players:
                  - id: A
                    stack: 60
                    hole: As 4s Kc 9h
                  - id: B
                    stack: 80
                    hole: Ah 4h Qc 7c
                  actions:
                  - player: B
                    action: all_in
                  - player: A
                    action: call
      responses:
        '200':
          description: Where a hand stands.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
              examples:
                facing_a_raise:
                  value:
                    stage: preflop
                    pot: 10
                    pots: []
                    boards: []
                    button: 3
                    big_blind_seat: 2
                    to_act: A
                    legal:
                    - action: fold
                    - action: call
                      amount: 6
                    - action: raise
                      min: 12
                      max: 23
                    players:
                    - id: A
                      stack: 199
                      bet: 1
                      contribution: 1
                      dead: 0
                      status: live
                      all_in: false
                      tabled: null
                      final_stack: null
                      eliminated_by: null
                    - id: B
                      stack: 198
                      bet: 2
                      contribution: 2
                      dead: 0
                      status: live
                      all_in: false
                      tabled: null
                      final_stack: null
                      eliminated_by: null
                    - id: C
                      stack: 193
                      bet: 7
                      contribution: 7
                      dead: 0
                      status: live
                      all_in: false
                      tabled: null
                      final_stack: null
                      eliminated_by: null
                    last_street: null
                    show_order: []
                    settlement: null
                straddle:
                  value:
                    stage: preflop
                    pot: 7
                    pots: []
                    boards: []
                    button: 3
                    big_blind_seat: 2
                    to_act: A
                    legal:
                    - action: fold
                    - action: call
                      amount: 3
                    - action: raise
                      min: 8
                      max: 14
                    players:
                    - id: A
                      stack: 199
                      bet: 1
                      contribution: 1
                      dead: 0
                      status: live
                      all_in: false
                      tabled: null
                      final_stack: null
                      eliminated_by: null
                    - id: B
                      stack: 198
                      bet: 2
                      contribution: 2
                      dead: 0
                      status: live
                      all_in: false
                      tabled: null
                      final_stack: null
                      eliminated_by: null
                    - id: C
                      stack: 196
                      bet: 4
                      contribution: 4
                      dead: 0
                      status: live
                      all_in: false
                      tabled: null
                      final_stack: null
                      eliminated_by: null
                    last_street: null
                    show_order: []
                    settlement: null
                all_in:
                  value:
                    stage: finished
                    pot: 140
                    pots:
                    - amount: 120
                      eligible:
                      - A
                      - B
                    boards:
                    - - 2c
                      - 3d
                      - 8s
                      - Kh
                      - Td
                    button: 2
                    big_blind_seat: 1
                    to_act: null
                    legal: []
                    players:
                    - id: A
                      stack: 0
                      bet: 0
                      contribution: 60
                      dead: 0
                      status: live
                      all_in: true
                      tabled:
                      - As
                      - 4s
                      - Kc
                      - 9h
                      final_stack: 90
                      eliminated_by: null
                    - id: B
                      stack: 0
                      bet: 0
                      contribution: 80
                      dead: 0
                      status: live
                      all_in: true
                      tabled:
                      - Ah
                      - 4h
                      - Qc
                      - 7c
                      final_stack: 50
                      eliminated_by: null
                    last_street: preflop
                    show_order:
                    - B
                    - A
                    settlement:
                      id: null
                      players:
                      - id: A
                        payout: 90
                        won: 90
                        refund: 0
                        net: 30
                        rake: 0
                        scooped: false
                        quartered: false
                        hands:
                        - high:
                            category: pair
                            description: Pair of kings
                            strength: 3897
                            cards:
                            - Kh
                            - Kc
                            - As
                            - Td
                            - 8s
                            hole:
                            - As
                            - Kc
                            board:
                            - Kh
                            - Td
                            - 8s
                          low:
                            description: 8-4-3-2-A
                            strength: 35
                            cards:
                            - 8s
                            - 4s
                            - 3d
                            - 2c
                            - As
                            hole:
                            - 4s
                            - As
                            board:
                            - 8s
                            - 3d
                            - 2c
                          no_low_reason: null
                      - id: B
                        payout: 50
                        won: 30
                        refund: 20
                        net: -30
                        rake: 0
                        scooped: false
                        quartered: true
                        hands:
                        - high:
                            category: high_card
                            description: Ace high
                            strength: 1268
                            cards:
                            - Ah
                            - Kh
                            - Qc
                            - Td
                            - 8s
                            hole:
                            - Ah
                            - Qc
                            board:
                            - Kh
                            - Td
                            - 8s
                          low:
                            description: 8-4-3-2-A
                            strength: 35
                            cards:
                            - 8s
                            - 4h
                            - 3d
                            - 2c
                            - Ah
                            hole:
                            - 4h
                            - Ah
                            board:
                            - 8s
                            - 3d
                            - 2c
                          no_low_reason: null
                      pots:
                      - amount: 120
                        rake: 0
                        eligible:
                        - A
                        - B
                        awards:
                        - player: A
                          board: 0
                          side: high
                          share: 1/2
                          amount: 60
                        - player: A
                          board: 0
                          side: low
                          share: 1/4
                          amount: 30
                        - player: B
                          board: 0
                          side: low
                          share: 1/4
                          amount: 30
                      totals:
                        in: 140
                        won: 120
                        refunded: 20
                        rake: 0
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/blinds:
    post:
      operationId: assignBlinds
      tags:
      - Settlement
      summary: Move the button and the blinds
      description: Applies the dead-button rule, and collects blinds from new and returning players. Call
        it before each hand, with the `state` of the previous response.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindsRequest'
            examples:
              first_hand:
                value:
                  players:
                  - id: ann
                    seat: 1
                  - id: bob
                    seat: 3
                  - id: cy
                    seat: 5
                  - id: di
                    seat: 7
              a_player_joins:
                value:
                  players:
                  - id: ann
                    seat: 1
                  - id: bob
                    seat: 3
                  - id: cy
                    seat: 5
                  - id: di
                    seat: 7
                  - id: ed
                    seat: 8
                    post_to_enter: true
                  state: AQEDAQCNOt9qvyPzpQMAdPMrK7lmpJIFAISQHyRtboFABwDons7-gpoEg-RWoE0
      responses:
        '200':
          description: Who has the button in the next hand, who posts what, and who is dealt in.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Blinds'
              examples:
                first_hand:
                  value:
                    button: 7
                    posts:
                    - player: ann
                      kind: small_blind
                    - player: bob
                      kind: big_blind
                    dealt_in:
                    - ann
                    - bob
                    - cy
                    - di
                    waiting: []
                    state: AQEDAQCNOt9qvyPzpQMAdPMrK7lmpJIFAISQHyRtboFABwDons7-gpoEg-RWoE0
                a_player_joins:
                  value:
                    button: 1
                    posts:
                    - player: bob
                      kind: small_blind
                    - player: cy
                      kind: big_blind
                    - player: ed
                      kind: entry
                    dealt_in:
                    - ann
                    - bob
                    - cy
                    - di
                    - ed
                    waiting: []
                    state: AQMFAQCNOt9qvyPzpQMAdPMrK7lmpJIFAISQHyRtboFABwDons7-gpoEgwgAnWS1xqt7mr_sBwbb
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/history:
    post:
      operationId: writeHistory
      tags:
      - Settlement
      summary: Write a hand history
      description: Writes a finished hand as Open Hand History, which trackers import. By default it has
        only the cards that the whole table saw.
      parameters:
      - name: hands
        in: query
        description: The hands that the history has. `all` is every card given, and is not for players.
        schema:
          type: string
          enum:
          - tabled
          - all
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HistoryRequest'
            examples:
              all_in:
                value:
                  betting: no_limit
                  small_blind: 1
                  big_blind: 2
                  board: 2c 3d 8s Kh Td
                  players:
                  - id: A
                    stack: 60
                    hole: As 4s Kc 9h
                  - id: B
                    stack: 80
                    hole: Ah 4h Qc 7c
                  actions:
                  - player: B
                    action: all_in
                  - player: A
                    action: call
                  id: '7'
                  record:
                    table: One
                    started: '2026-03-14T20:05:11Z'
                    currency: USD
                    unit: 100
      responses:
        '200':
          description: One Open Hand History object.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryAnswer'
              examples:
                all_in:
                  value:
                    ohh:
                      spec_version: 1.4.7
                      site_name: omaha-hilo
                      network_name: omaha-hilo
                      internal_version: 4.0.0
                      tournament: false
                      game_number: '7'
                      start_date_utc: '2026-03-14T20:05:11Z'
                      table_name: One
                      table_size: 2
                      game_type: OmahaHiLo
                      bet_limit:
                        bet_type: NL
                        bet_cap: 0
                      currency: USD
                      dealer_seat: 2
                      small_blind_amount: 0.01
                      big_blind_amount: 0.02
                      ante_amount: 0.0
                      flags: []
                      players:
                      - id: 0
                        seat: 1
                        name: A
                        starting_stack: 0.6
                      - id: 1
                        seat: 2
                        name: B
                        starting_stack: 0.8
                      rounds:
                      - id: 0
                        street: Preflop
                        cards: []
                        actions:
                        - action_number: 1
                          player_id: 1
                          action: Post SB
                          amount: 0.01
                          is_allin: false
                        - action_number: 2
                          player_id: 0
                          action: Post BB
                          amount: 0.02
                          is_allin: false
                        - action_number: 3
                          player_id: 1
                          action: Raise
                          amount: 0.79
                          is_allin: true
                        - action_number: 4
                          player_id: 0
                          action: Call
                          amount: 0.58
                          is_allin: true
                      - id: 1
                        street: Flop
                        cards:
                        - 2c
                        - 3d
                        - 8s
                        actions: []
                      - id: 2
                        street: Turn
                        cards:
                        - Kh
                        actions: []
                      - id: 3
                        street: River
                        cards:
                        - Td
                        actions: []
                      - id: 4
                        street: Showdown
                        cards: []
                        actions:
                        - action_number: 5
                          player_id: 1
                          action: Shows Cards
                          amount: 0
                          is_allin: false
                          cards:
                          - Ah
                          - 4h
                          - Qc
                          - 7c
                        - action_number: 6
                          player_id: 0
                          action: Shows Cards
                          amount: 0
                          is_allin: false
                          cards:
                          - As
                          - 4s
                          - Kc
                          - 9h
                      pots:
                      - number: 0
                        amount: 1.2
                        rake: 0.0
                        jackpot: 0
                        player_wins:
                        - player_id: 0
                          win_amount: 0.9
                        - player_id: 1
                          win_amount: 0.3
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/history/text:
    post:
      operationId: writeHistoryText
      tags:
      - Settlement
      summary: Write a hand history as text
      description: Writes a finished hand in PokerStars' layout, which trackers and forums read. It shows
        the same cards as `/v1/history`. An `id` that is not digits is replaced as a missing one is. What
        the layout cannot state, a name included, is a `conflict`.
      parameters:
      - name: hands
        in: query
        description: The hands that the history has. `all` is every card given, and is not for players.
        schema:
          type: string
          enum:
          - tabled
          - all
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HistoryRequest'
            examples:
              all_in:
                value:
                  betting: no_limit
                  small_blind: 1
                  big_blind: 2
                  board: 2c 3d 8s Kh Td
                  players:
                  - id: A
                    stack: 60
                    hole: As 4s Kc 9h
                  - id: B
                    stack: 80
                    hole: Ah 4h Qc 7c
                  actions:
                  - player: B
                    action: all_in
                  - player: A
                    action: call
                  id: '7'
                  record:
                    table: One
                    started: '2026-03-14T20:05:11Z'
                    currency: USD
                    unit: 100
      responses:
        '200':
          description: The hand. It ends in blank lines, so that answers can be joined.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            text/plain:
              schema:
                type: string
              examples:
                all_in:
                  value: 'PokerStars Hand #7:  Omaha Hi/Lo No Limit ($0.01/$0.02 USD) - 2026/03/14 20:05:11
                    UTC [2026/03/14 16:05:11 ET]

                    Table ''One'' 2-max Seat #2 is the button

                    Seat 1: A ($0.60 in chips)

                    Seat 2: B ($0.80 in chips)

                    B: posts small blind $0.01

                    A: posts big blind $0.02

                    *** HOLE CARDS ***

                    B: raises $0.78 to $0.80 and is all-in

                    A: calls $0.58 and is all-in

                    Uncalled bet ($0.20) returned to B

                    *** FLOP *** [2c 3d 8s]

                    *** TURN *** [2c 3d 8s] [Kh]

                    *** RIVER *** [2c 3d 8s Kh] [Td]

                    *** SHOW DOWN ***

                    B: shows [Ah 4h Qc 7c] (HI: high card Ace; LO: 8,4,3,2,A)

                    A: shows [As 4s Kc 9h] (HI: a pair of Kings; LO: 8,4,3,2,A)

                    A collected $0.60 from pot

                    A collected $0.30 from pot

                    B collected $0.30 from pot

                    *** SUMMARY ***

                    Total pot $1.20 | Rake $0

                    Board [2c 3d 8s Kh Td]

                    Seat 1: A (big blind) showed [As 4s Kc 9h] and won ($0.90) with HI: a pair of Kings;
                    LO: 8,4,3,2,A

                    Seat 2: B (button) (small blind) showed [Ah 4h Qc 7c] and won ($0.30) with HI: high
                    card Ace; LO: 8,4,3,2,A



                    '
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/audit:
    post:
      operationId: auditHistory
      tags:
      - Settlement
      summary: Audit a hand history
      description: 'Says of every hand whether it was paid right, and whether its betting and rake were
        regular. Reads up to 20,000 hands, in any mix of these formats: 888poker, Bovada and Ignition,
        iPoker''s XML, KingsClub, Open Hand History, partypoker, PHH, Poker Now''s log, the PokerStars
        layout (GGPoker''s too), Winamax and the Winning Poker Network.'
      parameters:
      - name: explain
        in: query
        description: Add `explanation` to hands that differ or round. With `hand` or `player`, to every
          hand.
        schema:
          type: boolean
          default: false
      - name: hand
        in: query
        description: List and count only the hands with this number.
        schema:
          type: string
          minLength: 1
      - name: player
        in: query
        description: List and count only this player's hands, in any letter case. On Poker Now the name
          or the id alone will do.
        schema:
          type: string
          minLength: 1
      - name: players
        in: query
        description: Add each player's totals, and all-in luck.
        schema:
          type: boolean
          default: false
      - name: text
        in: query
        description: Add each hand's own `text`.
        schema:
          type: boolean
          default: false
      - name: max_rake_percent
        in: query
        description: A rake over this percentage of the pot, rounded up, is irregular. With neither this
          nor `max_rake`, one over a tenth is. Where no rake is stated, so much may be missing, or a tenth
          of the pot if that is more.
        schema:
          type: number
          minimum: 0
          maximum: 100
      - name: max_rake
        in: query
        description: A rake over this, in the file's money, is irregular.
        schema:
          type: number
          minimum: 0
          maximum: 9007199254740991
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The file as it lies on disk, perhaps ZIP or gzip. The content type is ignored. At
          most 8 MiB.
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            examples:
              unpaid_low:
                value: "variant = 'FO/8'\nantes = [0, 0]\nblinds_or_straddles = [30, 60]\nsmall_bet =\
                  \ 60\nbig_bet = 120\nstarting_stacks = [60, 60]\nactions = ['d dh p1 As4sKc9h', 'd dh\
                  \ p2 Ah4hQc7c', 'p2 cc', 'p1 sm -', 'p2 sm -',\n  'd db 2c3d8s', 'd db Kh', 'd db Td']\n\
                  finishing_stacks = [120, 0]\n"
      responses:
        '200':
          description: A verdict on every hand.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditAnswer'
              examples:
                unpaid_low:
                  value:
                    hands:
                    - file: null
                      hand: null
                      line: 1
                      format: phh
                      table: null
                      time: null
                      verdict: differs
                      reason: payout
                      detail: p1 was paid 120 and is owed 90. p2 was paid 0 and is owed 30.
                      currency: null
                      unit: 1
                      money_sign: ''
                      rake: 0
                      payouts:
                      - player: p1
                        seat: 1
                        paid: 120
                        owed: 90
                      - player: p2
                        seat: 2
                        paid: 0
                        owed: 30
                      players:
                      - player: p1
                        seat: 1
                        id: p1
                        stack: 60
                        put_in: 60
                        net: 60
                        cash_out: null
                      - player: p2
                        seat: 2
                        id: p2
                        stack: 60
                        put_in: 60
                        net: -60
                        cash_out: null
                      betting: legal
                      irregularities: []
                      showdown:
                        game: omaha-hi-lo
                        board: 2c 3d 8s Kh Td
                        button: 2
                        players:
                        - id: p1
                          seat: 1
                          status: live
                          hole: As 4s Kc 9h
                          contribution: 60
                        - id: p2
                          seat: 2
                          status: live
                          hole: Ah 4h Qc 7c
                          contribution: 60
                        rake: 0
                    format: phh
                    summary:
                      hands: 1
                      agrees: 0
                      rounding: 0
                      differs: 1
                      unknown: 0
                      skipped: 0
                      irregular: 0
                    passed_over: []
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/high:
    post:
      operationId: bestHigh
      tags:
      - Cards
      summary: Find the best high
      description: The best hand from exactly two hole cards and exactly three board cards.
      parameters:
      - name: explain
        in: query
        description: 'Add `explanation`: the hand in plain sentences.'
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandRequest'
            examples:
              pair:
                value:
                  hole: As 4s Kc 9h
                  board: 2c 3d 8s Kh Td
      responses:
        '200':
          description: The best high.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HighAnswer'
              examples:
                pair:
                  value:
                    high:
                      category: pair
                      description: Pair of kings
                      strength: 3897
                      cards:
                      - Kh
                      - Kc
                      - As
                      - Td
                      - 8s
                      hole:
                      - As
                      - Kc
                      board:
                      - Kh
                      - Td
                      - 8s
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
    get:
      operationId: getBestHigh
      tags:
      - Cards
      summary: Find the best high, by GET
      description: The best hand from exactly two hole cards and exactly three board cards.
      parameters:
      - name: board
        in: query
        description: 3, 4 or 5 cards.
        required: true
        schema:
          type: string
          maxLength: 200
        examples:
          pair:
            value: 2c 3d 8s Kh Td
      - name: hole
        in: query
        description: 4, 5 or 6 cards.
        required: true
        schema:
          type: string
          maxLength: 200
        examples:
          pair:
            value: As 4s Kc 9h
      - name: explain
        in: query
        description: 'Add `explanation`: the hand in plain sentences.'
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The best high.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HighAnswer'
              examples:
                pair:
                  value:
                    high:
                      category: pair
                      description: Pair of kings
                      strength: 3897
                      cards:
                      - Kh
                      - Kc
                      - As
                      - Td
                      - 8s
                      hole:
                      - As
                      - Kc
                      board:
                      - Kh
                      - Td
                      - 8s
        '405':
          $ref: '#/components/responses/WrongMethod'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/low:
    post:
      operationId: bestLow
      tags:
      - Cards
      summary: Find the best low
      description: The best eight-or-better low from exactly two hole cards and exactly three board cards,
        or the reason why there is none.
      parameters:
      - name: explain
        in: query
        description: 'Add `explanation`: the hand in plain sentences.'
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandRequest'
            examples:
              eight_low:
                value:
                  hole: As 4s Kc 9h
                  board: 2c 3d 8s Kh Td
              counterfeited:
                value:
                  hole: As 2d Qh 9c
                  board: 2c 3d 8s Kh Td
      responses:
        '200':
          description: The best low, or why there is none.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LowAnswer'
              examples:
                eight_low:
                  value:
                    low:
                      description: 8-4-3-2-A
                      strength: 35
                      cards:
                      - 8s
                      - 4s
                      - 3d
                      - 2c
                      - As
                      hole:
                      - 4s
                      - As
                      board:
                      - 8s
                      - 3d
                      - 2c
                    no_low_reason: null
                counterfeited:
                  value:
                    low: null
                    no_low_reason: counterfeited
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
    get:
      operationId: getBestLow
      tags:
      - Cards
      summary: Find the best low, by GET
      description: The best eight-or-better low from exactly two hole cards and exactly three board cards,
        or the reason why there is none.
      parameters:
      - name: board
        in: query
        description: 3, 4 or 5 cards.
        required: true
        schema:
          type: string
          maxLength: 200
        examples:
          eight_low:
            value: 2c 3d 8s Kh Td
          counterfeited:
            value: 2c 3d 8s Kh Td
      - name: hole
        in: query
        description: 4, 5 or 6 cards.
        required: true
        schema:
          type: string
          maxLength: 200
        examples:
          eight_low:
            value: As 4s Kc 9h
          counterfeited:
            value: As 2d Qh 9c
      - name: explain
        in: query
        description: 'Add `explanation`: the hand in plain sentences.'
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The best low, or why there is none.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LowAnswer'
              examples:
                eight_low:
                  value:
                    low:
                      description: 8-4-3-2-A
                      strength: 35
                      cards:
                      - 8s
                      - 4s
                      - 3d
                      - 2c
                      - As
                      hole:
                      - 4s
                      - As
                      board:
                      - 8s
                      - 3d
                      - 2c
                    no_low_reason: null
                counterfeited:
                  value:
                    low: null
                    no_low_reason: counterfeited
        '405':
          $ref: '#/components/responses/WrongMethod'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/board:
    post:
      operationId: readBoard
      tags:
      - Cards
      summary: Read a board
      description: Whether a low is possible, and the best high and low, with hole cards that make them.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BoardRequest'
            examples:
              low_board:
                value:
                  board: As 4c 7d Kh Jc
      responses:
        '200':
          description: What a board allows.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardAnswer'
              examples:
                low_board:
                  value:
                    board:
                    - As
                    - 4c
                    - 7d
                    - Kh
                    - Jc
                    low_possible: true
                    low_ranks:
                    - A
                    - '4'
                    - '7'
                    nut_low:
                      description: 7-4-3-2-A
                      strength: 50
                      cards:
                      - 7d
                      - 4c
                      - 3s
                      - 2s
                      - As
                      hole:
                      - 3s
                      - 2s
                      board:
                      - 7d
                      - 4c
                      - As
                    nut_high:
                      category: straight
                      description: Straight, ace high
                      strength: 5863
                      cards:
                      - As
                      - Kh
                      - Qs
                      - Jc
                      - Ts
                      hole:
                      - Qs
                      - Ts
                      board:
                      - As
                      - Kh
                      - Jc
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
    get:
      operationId: getBoard
      tags:
      - Cards
      summary: Read a board, by GET
      description: Whether a low is possible, and the best high and low, with hole cards that make them.
      parameters:
      - name: board
        in: query
        description: 3, 4 or 5 cards.
        required: true
        schema:
          type: string
          maxLength: 200
        examples:
          low_board:
            value: As 4c 7d Kh Jc
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: What a board allows.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoardAnswer'
              examples:
                low_board:
                  value:
                    board:
                    - As
                    - 4c
                    - 7d
                    - Kh
                    - Jc
                    low_possible: true
                    low_ranks:
                    - A
                    - '4'
                    - '7'
                    nut_low:
                      description: 7-4-3-2-A
                      strength: 50
                      cards:
                      - 7d
                      - 4c
                      - 3s
                      - 2s
                      - As
                      hole:
                      - 3s
                      - 2s
                      board:
                      - 7d
                      - 4c
                      - As
                    nut_high:
                      category: straight
                      description: Straight, ace high
                      strength: 5863
                      cards:
                      - As
                      - Kh
                      - Qs
                      - Jc
                      - Ts
                      hole:
                      - Qs
                      - Ts
                      board:
                      - As
                      - Kh
                      - Jc
        '405':
          $ref: '#/components/responses/WrongMethod'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/equity:
    post:
      operationId: calculateEquity
      tags:
      - Cards
      summary: Work out equity
      description: Counts every deal when every hole is known, or when one four-card hand is unknown on
        a complete board. Otherwise it samples deals, as it does if a range has weights or several boards
        make over 2,000,000 deals.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: At most 256 KiB.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EquityRequest'
            examples:
              preflop:
                value:
                  players:
                  - id: A
                    hole: As Ad 2s 3d
                  - id: B
                    hole: Kh Kc Qh Jc
              turn:
                value:
                  players:
                  - id: A
                    hole: As Ad 2s 3d
                  - id: B
                    hole: Kh Kc Qh Jc
                  board: 4c 7h Kd 9s
              double_board:
                value:
                  players:
                  - id: A
                    hole: As Ad 2s 3d
                  - id: B
                    hole: Kh Kc Qh Jc
                  boards:
                  - 4c 7h Kd 9s
                  - Qd 8c 5s 6h
              side_pot:
                value:
                  board: Kh Kc Qh 9d
                  players:
                  - id: A
                    hole: Ks Kd 9s 9c
                    contribution: 100
                  - id: B
                    hole: Qs Qd Th 8c
                    contribution: 500
                  - id: C
                    hole: 7s 6d 4h 3c
                    contribution: 500
              against_a_range:
                value:
                  board: 3s 7d 8c Jh Js
                  players:
                  - id: A
                    hole: Kh Qd 4c 2h
                  - id: B
                    range: AA, KK
                  pots:
                  - amount: 300
                    eligible:
                    - A
                    - B
      responses:
        '200':
          description: Each player's chances.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EquityAnswer'
              examples:
                preflop:
                  value:
                    exact: true
                    runouts: 1086008
                    players:
                    - id: A
                      equity: 0.6937545579774734
                      margin: 0.0
                      high_equity: 0.4147584548180124
                      low_equity: 0.27899610315946105
                      scoops: 661068
                      quarters: 0
                      high_wins: 661068
                      high_ties: 0
                      low_wins: 605984
                      low_ties: 0
                      lows: 605984
                      nut_lows: 531344
                      losses: 240230
                      ev: null
                      refund: 0
                      range_share: null
                      top_percent: 0.0044325422476682984
                      share_now: null
                      outs: null
                    - id: B
                      equity: 0.3062454420225265
                      margin: 0.0
                      high_equity: 0.3062454420225265
                      low_equity: 0.0
                      scoops: 240230
                      quarters: 0
                      high_wins: 424940
                      high_ties: 0
                      low_wins: 0
                      low_ties: 0
                      lows: 0
                      nut_lows: 0
                      losses: 661068
                      ev: null
                      refund: 0
                      range_share: null
                      top_percent: 15.177024656016252
                      share_now: null
                      outs: null
                    pots: null
                    boards: null
                turn:
                  value:
                    exact: true
                    runouts: 40
                    players:
                    - id: A
                      equity: 0.275
                      margin: 0.0
                      high_equity: 0.025
                      low_equity: 0.25
                      scoops: 2
                      quarters: 0
                      high_wins: 2
                      high_ties: 0
                      low_wins: 20
                      low_ties: 0
                      lows: 20
                      nut_lows: 20
                      losses: 20
                      ev: null
                      refund: 0
                      range_share: null
                      top_percent: 0.0044325422476682984
                      share_now: '0'
                      outs:
                      - card: Ah
                        share: '1'
                      - card: Ac
                        share: '1'
                      - card: 8s
                        share: 1/2
                      - card: 8h
                        share: 1/2
                      - card: 8d
                        share: 1/2
                      - card: 8c
                        share: 1/2
                      - card: 6s
                        share: 1/2
                      - card: 6h
                        share: 1/2
                      - card: 6d
                        share: 1/2
                      - card: 6c
                        share: 1/2
                      - card: 5s
                        share: 1/2
                      - card: 5h
                        share: 1/2
                      - card: 5d
                        share: 1/2
                      - card: 5c
                        share: 1/2
                      - card: 3s
                        share: 1/2
                      - card: 3h
                        share: 1/2
                      - card: 3c
                        share: 1/2
                      - card: 2h
                        share: 1/2
                      - card: 2d
                        share: 1/2
                      - card: 2c
                        share: 1/2
                    - id: B
                      equity: 0.725
                      margin: 0.0
                      high_equity: 0.725
                      low_equity: 0.0
                      scoops: 20
                      quarters: 0
                      high_wins: 38
                      high_ties: 0
                      low_wins: 0
                      low_ties: 0
                      lows: 0
                      nut_lows: 0
                      losses: 2
                      ev: null
                      refund: 0
                      range_share: null
                      top_percent: 15.177024656016252
                      share_now: '1'
                      outs: []
                    pots: null
                    boards: null
                double_board:
                  value:
                    exact: true
                    runouts: 1260
                    players:
                    - id: A
                      equity: 0.5902777777777778
                      margin: 0.0
                      high_equity: 0.2222222222222222
                      low_equity: 0.3680555555555556
                      scoops: 58
                      quarters: 0
                      high_wins: 1062
                      high_ties: 0
                      low_wins: 1260
                      low_ties: 0
                      lows: 1260
                      nut_lows: 1260
                      losses: 0
                      ev: null
                      refund: 0
                      range_share: null
                      top_percent: 0.0044325422476682984
                      share_now: null
                      outs: null
                    - id: B
                      equity: 0.4097222222222222
                      margin: 0.0
                      high_equity: 0.4097222222222222
                      low_equity: 0.0
                      scoops: 0
                      quarters: 0
                      high_wins: 1202
                      high_ties: 0
                      low_wins: 0
                      low_ties: 0
                      lows: 0
                      nut_lows: 0
                      losses: 58
                      ev: null
                      refund: 0
                      range_share: null
                      top_percent: 15.177024656016252
                      share_now: null
                      outs: null
                    pots: null
                    boards:
                    - players:
                      - id: A
                        equity: 0.2638888888888889
                        share_now: '0'
                        outs:
                        - card: Ah
                          share: '1'
                        - card: Ac
                          share: '1'
                        - card: 8s
                          share: 1/2
                        - card: 8h
                          share: 1/2
                        - card: 8d
                          share: 1/2
                        - card: 6s
                          share: 1/2
                        - card: 6d
                          share: 1/2
                        - card: 6c
                          share: 1/2
                        - card: 5h
                          share: 1/2
                        - card: 5d
                          share: 1/2
                        - card: 5c
                          share: 1/2
                        - card: 3s
                          share: 1/2
                        - card: 3h
                          share: 1/2
                        - card: 3c
                          share: 1/2
                        - card: 2h
                          share: 1/2
                        - card: 2d
                          share: 1/2
                        - card: 2c
                          share: 1/2
                      - id: B
                        equity: 0.7361111111111112
                        share_now: '1'
                        outs: []
                      pots: null
                    - players:
                      - id: A
                        equity: 0.9166666666666666
                        share_now: '1'
                        outs: []
                      - id: B
                        equity: 0.08333333333333333
                        share_now: '0'
                        outs:
                        - card: Ks
                          share: 1/2
                        - card: Qs
                          share: 1/2
                        - card: Qc
                          share: 1/2
                        - card: Js
                          share: 1/2
                        - card: Jh
                          share: 1/2
                        - card: Jd
                          share: 1/2
                      pots: null
                side_pot:
                  value:
                    exact: true
                    runouts: 36
                    players:
                    - id: A
                      equity: 1.0
                      margin: 0.0
                      high_equity: 1.0
                      low_equity: 0.0
                      scoops: 36
                      quarters: 0
                      high_wins: 36
                      high_ties: 0
                      low_wins: 0
                      low_ties: 0
                      lows: 0
                      nut_lows: 0
                      losses: 0
                      ev: 300.0
                      refund: 0
                      range_share: null
                      top_percent: 22.54981992797119
                      share_now: '1'
                      outs: []
                    - id: B
                      equity: 0.7272727272727273
                      margin: 0.0
                      high_equity: 0.7272727272727273
                      low_equity: 0.0
                      scoops: 0
                      quarters: 0
                      high_wins: 0
                      high_ties: 0
                      low_wins: 0
                      low_ties: 0
                      lows: 0
                      nut_lows: 0
                      losses: 0
                      ev: 800.0
                      refund: 0
                      range_share: null
                      top_percent: 48.75205466802105
                      share_now: '0'
                      outs: []
                    - id: C
                      equity: 0.0
                      margin: 0.0
                      high_equity: 0.0
                      low_equity: 0.0
                      scoops: 0
                      quarters: 0
                      high_wins: 0
                      high_ties: 0
                      low_wins: 0
                      low_ties: 0
                      lows: 0
                      nut_lows: 0
                      losses: 36
                      ev: 0.0
                      refund: 0
                      range_share: null
                      top_percent: 47.88918644380829
                      share_now: '0'
                      outs: []
                    pots:
                    - amount: 300
                      rake: 0
                      eligible:
                      - A
                      - B
                      - C
                      players:
                      - id: A
                        equity: 1.0
                        margin: 0.0
                        high_equity: 1.0
                        low_equity: 0.0
                        scoops: 36
                        quarters: 0
                        share_now: '1'
                        outs: []
                      - id: B
                        equity: 0.0
                        margin: 0.0
                        high_equity: 0.0
                        low_equity: 0.0
                        scoops: 0
                        quarters: 0
                        share_now: '0'
                        outs: []
                      - id: C
                        equity: 0.0
                        margin: 0.0
                        high_equity: 0.0
                        low_equity: 0.0
                        scoops: 0
                        quarters: 0
                        share_now: '0'
                        outs: []
                    - amount: 800
                      rake: 0
                      eligible:
                      - B
                      - C
                      players:
                      - id: B
                        equity: 1.0
                        margin: 0.0
                        high_equity: 1.0
                        low_equity: 0.0
                        scoops: 36
                        quarters: 0
                        share_now: '1'
                        outs: []
                      - id: C
                        equity: 0.0
                        margin: 0.0
                        high_equity: 0.0
                        low_equity: 0.0
                        scoops: 0
                        quarters: 0
                        share_now: '0'
                        outs: []
                    boards: null
                against_a_range:
                  value:
                    exact: true
                    runouts: 6965
                    players:
                    - id: A
                      equity: 0.40039483129935394
                      margin: 0.0
                      high_equity: 0.0
                      low_equity: 0.40039483129935394
                      scoops: 0
                      quarters: 27
                      high_wins: 0
                      high_ties: 0
                      low_wins: 5564
                      low_ties: 27
                      lows: 6965
                      nut_lows: 0
                      losses: 1374
                      ev: 120.11844938980617
                      refund: 0
                      range_share: null
                      top_percent: 23.262720472804506
                      share_now: null
                      outs: null
                    - id: B
                      equity: 0.5996051687006461
                      margin: 0.0
                      high_equity: 0.5
                      low_equity: 0.09960516870064609
                      scoops: 1374
                      quarters: 0
                      high_wins: 6965
                      high_ties: 0
                      low_wins: 1374
                      low_ties: 27
                      lows: 3089
                      nut_lows: 714
                      losses: 0
                      ev: 179.8815506101938
                      refund: 0
                      range_share: 0.05643788996029495
                      top_percent: null
                      share_now: null
                      outs: null
                    pots:
                    - amount: 300
                      rake: 0
                      eligible:
                      - A
                      - B
                      players:
                      - id: A
                        equity: 0.40039483129935394
                        margin: 0.0
                        high_equity: 0.0
                        low_equity: 0.40039483129935394
                        scoops: 0
                        quarters: 27
                        share_now: null
                        outs: null
                      - id: B
                        equity: 0.5996051687006461
                        margin: 0.0
                        high_equity: 0.5
                        low_equity: 0.09960516870064609
                        scoops: 1374
                        quarters: 0
                        share_now: null
                        outs: null
                    boards: null
        '400':
          $ref: '#/components/responses/NotJson'
        '405':
          $ref: '#/components/responses/WrongMethod'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '415':
          $ref: '#/components/responses/WrongMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /v1/deal:
    get:
      operationId: dealPractice
      tags:
      - Cards
      summary: Deal a practice showdown
      description: Answers a request for `/v1/showdown`. It is for practice, not a shuffle for real stakes.
      parameters:
      - name: players
        in: query
        description: The seats to deal.
        schema:
          type: integer
          format: int64
          minimum: 2
          maximum: 11
          default: 3
        examples:
          seeded:
            value: 3
      - name: pot
        in: query
        description: The pot.
        schema:
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
          default: 120
        examples:
          seeded:
            value: 120
      - name: seed
        in: query
        description: The same seed always gives the same deal. Without one, each is new.
        schema:
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        examples:
          seeded:
            value: 7
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: A request that `/v1/showdown` accepts.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deal'
              examples:
                seeded:
                  value:
                    board:
                    - 4c
                    - 7d
                    - 3h
                    - Th
                    - Td
                    pot: 120
                    players:
                    - id: A
                      hole:
                      - 8d
                      - 4s
                      - 4h
                      - 2s
                    - id: B
                      hole:
                      - As
                      - 8c
                      - 5h
                      - 2d
                    - id: C
                      hole:
                      - Kc
                      - Ts
                      - 9c
                      - 5s
        '405':
          $ref: '#/components/responses/WrongMethod'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /healthz:
    get:
      operationId: checkHealth
      tags:
      - Service
      summary: Check the service
      description: Answers as soon as the service can settle hands.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The service is up.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                up:
                  value:
                    status: ok
                    version: 4.0.0
        '405':
          $ref: '#/components/responses/WrongMethod'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Failure'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /metrics:
    get:
      operationId: getMetrics
      tags:
      - Service
      summary: Get Prometheus metrics
      description: Counts of requests and showdowns, latency and the line of heavy requests, summed over
        the workers. Keep it private.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The document.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            text/plain:
              schema:
                type: string
              example: 'http_requests_total{method="POST",route="/v1/showdown",status="200"} 1.0

                '
        '405':
          $ref: '#/components/responses/WrongMethod'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /openapi.yaml:
    get:
      operationId: getOpenApiYaml
      tags:
      - Service
      summary: Get this document as YAML
      description: Its `servers` entry follows the gateway's path prefix.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The document.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/yaml:
              schema:
                type: object
              example:
                openapi: 3.1.0
        '405':
          $ref: '#/components/responses/WrongMethod'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /openapi.json:
    get:
      operationId: getOpenApiJson
      tags:
      - Service
      summary: Get this document as JSON
      description: Its `servers` entry follows the gateway's path prefix.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The document.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            application/json:
              schema:
                type: object
              example:
                openapi: 3.1.0
        '405':
          $ref: '#/components/responses/WrongMethod'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /docs:
    get:
      operationId: getDocs
      tags:
      - Service
      summary: Browse the API
      description: Swagger UI, with nothing loaded from other hosts.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The document.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        '405':
          $ref: '#/components/responses/WrongMethod'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
  /:
    get:
      operationId: getPage
      tags:
      - Service
      summary: Open the page
      description: Settle a hand and see why, audit hand histories, and practise.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The document.
          headers:
            X-Request-ID:
              $ref: '#/components/headers/RequestId'
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        '405':
          $ref: '#/components/responses/WrongMethod'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '501':
          $ref: '#/components/responses/NotImplemented'
        '502':
          $ref: '#/components/responses/BadGateway'
        '503':
          $ref: '#/components/responses/Busy'
        '504':
          $ref: '#/components/responses/GatewayTimeout'
        '505':
          $ref: '#/components/responses/WrongHttpVersion'
components:
  schemas:
    Fault:
      description: One thing that is wrong with a request.
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer to the value. A query parameter is `/name`.
        code:
          type: string
          enum:
          - invalid_json
          - unknown_field
          - wrong_type
          - unknown_format
          - missing
          - out_of_range
          - invalid_choice
          - invalid_card
          - card_count
          - duplicate_card
          - duplicate_id
          - duplicate_seat
          - unknown_player
          - conflict
          - no_claimant
          - out_of_turn
          - illegal_action
          - invalid_range
          - empty_range
          description: What is wrong, for programs.
        detail:
          type: string
          description: What is wrong, where, and what to send instead.
        message:
          type: string
          description: 'For a fault in the cards or the game: what is wrong, in words for whoever typed
            the hand.'
      required:
      - code
      - detail
      - pointer
    Problem:
      description: An RFC 9457 problem.
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`.
        title:
          type: string
          description: The name of the status.
        status:
          type: integer
          minimum: 400
          maximum: 599
          description: The HTTP status.
          format: int64
        detail:
          type: string
          description: The first error, for people.
        errors:
          type: array
          description: Up to 20 errors. Empty if no body or parameter is at fault.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - detail
      - errors
      - status
      - title
      - type
    Id:
      description: Text in any script, echoed unchanged. An integer is read as text.
      anyOf:
      - type: string
        minLength: 1
        maxLength: 64
      - type: integer
    Cards:
      description: 'Cards in one string or a list: `"As Td"`, `"AsTd"`, `"A♠ 10♦"`, `"SA D10"` or `["As",
        "Td"]`. In a hole, `??` is a card that no one saw.'
      anyOf:
      - type: string
        maxLength: 200
      - type: array
        items:
          type: string
          maxLength: 200
    RakeRule:
      description: A rake worked out from the pots, after any refund.
      type: object
      properties:
        basis_points:
          description: 'Hundredths of a percent: 500 is 5%.'
          type: integer
          format: int64
          minimum: 0
          maximum: 10000
        cap:
          description: 'The most that is taken. Default: no cap.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rounding:
          description: 'How it is rounded to whole `rules.chip`s. Default: `"down"`.'
          anyOf:
          - type: string
            enum:
            - down
            - half_even
          - enum:
            - null
        no_flop_no_drop:
          description: 'Take nothing if all but one player folded before the flop. A showdown in which
            all but one folded must then have the board that was dealt, or `"board": ""` for no flop.
            Default: `false`.'
          type:
          - boolean
          - 'null'
      required:
      - basis_points
      additionalProperties: false
    Rules:
      description: House rules. They decide odd chips, the rake and several boards.
      type: object
      properties:
        chip:
          description: 'The smallest chip. Pots are divided in whole chips, and what is less than a chip
            goes to the first in line. Default: `1`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 9007199254740991
        odd_chips:
          description: 'The line for odd chips in a tie. `reverse` is `left_of_button` backwards. Default:
            `"left_of_button"`.'
          anyOf:
          - type: string
            enum:
            - left_of_button
            - reverse
            - lowest_seat
          - enum:
            - null
        low_remainder:
          description: 'Who gets what tied lows cannot share equally. Default: `"low"`.'
          anyOf:
          - type: string
            enum:
            - low
            - high
          - enum:
            - null
        tied_both_ways:
          description: 'When the same players tie for high and for low, 66 chips pay 33/33, or 34/32 by
            halves. It works on each board. Default: `"even"`.'
          anyOf:
          - type: string
            enum:
            - even
            - by_halves
          - enum:
            - null
        rake_from:
          description: 'Take the rake from the pots in proportion, in whole chips, or from the main pot
            first. Default: `"pro_rata"`.'
          anyOf:
          - type: string
            enum:
            - pro_rata
            - main_pot
          - enum:
            - null
        boards:
          description: 'Each board gets its share, or the best high and best low on any board split the
            pot. Default: `"separate"`.'
          anyOf:
          - type: string
            enum:
            - separate
            - best_of
          - enum:
            - null
      additionalProperties: false
    ShowdownPlayer:
      description: A player who was dealt in.
      type: object
      properties:
        id:
          description: 'The player''s name in the answer. Default: the seat number.'
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        seat:
          description: 'For all players or none. Seats rise clockwise. Default: 1, 2, 3… in list order.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        hole:
          description: 4, 5 or 6 cards, the same number for every player. Needed to settle a live hand,
            unless no one else is live. A folded or mucked hand is only checked for duplicates. One that
            is empty or has `??` counts as not given.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        status:
          description: '`live` by default. `mucked` is one who reached the showdown and gave up.'
          anyOf:
          - type: string
            enum:
            - live
            - folded
            - mucked
          - enum:
            - null
        contribution:
          description: All that the player bet, with blinds, ordinary antes and any uncalled bet. If the
            money is given this way, everyone who has not folded needs one.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        dead:
          description: A big-blind ante or dead blind, on top of the contribution, for the main pot.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
      additionalProperties: false
    Pot:
      description: A pot, and who plays for it.
      type: object
      properties:
        amount:
          description: The pot before rake.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        eligible:
          description: Who may win it. A folded player never does.
          type: array
          minItems: 1
          maxItems: 11
          items:
            $ref: '#/components/schemas/Id'
      required:
      - amount
      - eligible
      additionalProperties: false
    ShowdownRequest:
      description: 'A hand at its end.


        Give the money in at most one form: `pot`, `pots`, or the players'' `contribution` with any

        `dead` and `added`. Two or more live players need their holes, and whole boards.'
      type: object
      properties:
        id:
          description: The caller's name for the hand, echoed in the settlement.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        game:
          description: 'Eight-or-better, or `omaha` for high only. Default: `"omaha-hi-lo"`.'
          anyOf:
          - type: string
            enum:
            - omaha-hi-lo
            - omaha
          - enum:
            - null
        board:
          description: Up to 5 cards. Settling needs all 5, unless one is live.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        boards:
          description: Several boards, in place of `board`. Two share no card, the flop, or the flop and
            turn.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 4
            items:
              $ref: '#/components/schemas/Cards'
          - enum:
            - null
        button:
          description: 'The button''s seat, which may be empty. Default: the highest seat.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake:
          description: 'What the house takes from the pots. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake_rule:
          description: 'In place of `rake`: how to work it out.'
          anyOf:
          - $ref: '#/components/schemas/RakeRule'
          - enum:
            - null
        rules:
          description: House rules.
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - enum:
            - null
        players:
          description: The players.
          type: array
          minItems: 2
          maxItems: 11
          items:
            $ref: '#/components/schemas/ShowdownPlayer'
        pot:
          description: One pot, for all who have not folded.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        pots:
          description: The caller's own pots, main pot first.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 20
            items:
              $ref: '#/components/schemas/Pot'
          - enum:
            - null
        added:
          description: House money for the main pot, on top of the players' contributions.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
      required:
      - players
      additionalProperties: false
    LowHand:
      description: 'Five different ranks, eight or below: two from the hole and three from the board.'
      type: object
      properties:
        description:
          type: string
          description: 'The hand in words, or a low''s ranks: `8-4-3-2-A`.'
        strength:
          type: integer
          minimum: 1
          maximum: 56
          description: 'Higher is better: 1 is 8-7-6-5-4, and 56 is the wheel.'
          format: int64
        cards:
          type: array
          minItems: 5
          maxItems: 5
          description: The five cards, most significant first.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        hole:
          type: array
          minItems: 2
          maxItems: 2
          description: The two hole cards that play.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        board:
          type: array
          minItems: 3
          maxItems: 3
          description: The three board cards that play.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
      required:
      - board
      - cards
      - description
      - hole
      - strength
    HighHand:
      description: 'The best five cards for high: two from the hole and three from the board.'
      type: object
      properties:
        description:
          type: string
          description: 'The hand in words, or a low''s ranks: `8-4-3-2-A`.'
        strength:
          type: integer
          minimum: 1
          maximum: 7462
          description: 'Higher is better: 1 is 7-5-4-3-2, and 7,462 is a royal flush.'
          format: int64
        cards:
          type: array
          minItems: 5
          maxItems: 5
          description: The five cards, most significant first.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        hole:
          type: array
          minItems: 2
          maxItems: 2
          description: The two hole cards that play.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        board:
          type: array
          minItems: 3
          maxItems: 3
          description: The three board cards that play.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        category:
          type: string
          enum:
          - high_card
          - pair
          - two_pair
          - three_of_a_kind
          - straight
          - flush
          - full_house
          - four_of_a_kind
          - straight_flush
          description: The kind of hand.
      required:
      - board
      - cards
      - category
      - description
      - hole
      - strength
    Holding:
      description: A player's high and low on one board.
      type: object
      properties:
        low:
          description: The best qualifying low.
          anyOf:
          - $ref: '#/components/schemas/LowHand'
          - enum:
            - null
        no_low_reason:
          description: '`board`: it has fewer than three low ranks. `hole`: it has fewer than two. `counterfeited`:
            every combination pairs a rank. Null with a low, and in high-only Omaha.'
          anyOf:
          - type: string
            enum:
            - board
            - hole
            - counterfeited
          - enum:
            - null
        high:
          description: The best high.
          $ref: '#/components/schemas/HighHand'
      required:
      - high
      - low
      - no_low_reason
    Outcome:
      description: What one player gets.
      type: object
      properties:
        id:
          type: string
          description: The player.
        payout:
          type: integer
          minimum: 0
          description: '`won` plus `refund`: the chips to push to the player.'
          format: int64
        won:
          type: integer
          minimum: 0
          description: Chips won from the pots.
          format: int64
        refund:
          type: integer
          minimum: 0
          description: The player's uncalled bet.
          format: int64
        net:
          type:
          - integer
          - 'null'
          description: '`payout` less what was put in. Null without contributions.'
          format: int64
        rake:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The player's part of the rake, in proportion to their chips in the pots. Null without
            contributions.
          format: int64
        scooped:
          type: boolean
          description: Contested at least one pot, and alone won all of every pot contested.
        quartered:
          type: boolean
          description: The player's shares add up to exactly 1/4 of what one board pays from one pot.
        hands:
          type: array
          description: One for each board. Empty for a player who shows no hand.
          items:
            $ref: '#/components/schemas/Holding'
      required:
      - hands
      - id
      - net
      - payout
      - quartered
      - rake
      - refund
      - scooped
      - won
    Award:
      description: A part of a pot that goes to one player.
      type: object
      properties:
        player:
          type: string
          description: The player.
        board:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The board, from 0. Null where no single board decided.
          format: int64
        side:
          type: string
          enum:
          - high
          - low
          - uncontested
          description: What it was won with.
        share:
          type: string
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The exact fraction of the pot, such as `1/4`, or `1`.
        amount:
          type: integer
          minimum: 0
          description: The chips.
          format: int64
      required:
      - amount
      - board
      - player
      - share
      - side
    SettledPot:
      description: A pot. Its awards and rake add up to its amount.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          description: The pot before rake.
          format: int64
        rake:
          type: integer
          minimum: 0
          description: The rake from this pot.
          format: int64
        eligible:
          type: array
          description: Who played for it.
          items:
            type: string
        awards:
          type: array
          description: By board, high before low, then in the line for odd chips.
          items:
            $ref: '#/components/schemas/Award'
      required:
      - amount
      - awards
      - eligible
      - rake
    Totals:
      description: 'Always: in = won + refunded + rake.'
      type: object
      properties:
        won:
          type: integer
          minimum: 0
          description: Chips awarded from pots.
          format: int64
        refunded:
          type: integer
          minimum: 0
          description: The uncalled bet.
          format: int64
        rake:
          type: integer
          minimum: 0
          description: The rake.
          format: int64
        in:
          type: integer
          minimum: 0
          description: All the chips in the hand.
          format: int64
      required:
      - in
      - rake
      - refunded
      - won
    Settlement:
      description: Who gets which chips.
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
          description: The request's `id`.
        players:
          type: array
          description: In the request's order.
          items:
            $ref: '#/components/schemas/Outcome'
        pots:
          type: array
          description: Main pot first.
          items:
            $ref: '#/components/schemas/SettledPot'
        totals:
          description: The sums.
          $ref: '#/components/schemas/Totals'
        explanation:
          type: array
          description: 'With `?explain=true`: the settlement in sentences.'
          items:
            type: string
      required:
      - id
      - players
      - pots
      - totals
    BatchRequest:
      description: Many showdowns, each settled or refused alone.
      type: object
      properties:
        showdowns:
          description: Showdown requests. Any other item gets a problem in its place in the answer.
          type: array
          minItems: 1
          maxItems: 1000
          items:
            $ref: '#/components/schemas/ShowdownRequest'
      required:
      - showdowns
      additionalProperties: false
    BatchResult:
      description: Either a settlement or a problem.
      type: object
      properties:
        settlement:
          description: The answer to a good showdown.
          $ref: '#/components/schemas/Settlement'
        problem:
          description: Its pointers start from the showdown.
          $ref: '#/components/schemas/Problem'
    BatchAnswer:
      description: One result for each showdown.
      type: object
      properties:
        results:
          type: array
          description: In the request's order.
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - results
    Post:
      description: A forced bet. Unless a post names a blind, the usual players post both.
      type: object
      properties:
        player:
          description: The player's id.
          $ref: '#/components/schemas/Id'
        kind:
          description: A `big_blind` without a `small_blind` leaves the small blind dead. An `entry` is
            a live blind from a new or returning player. `dead` goes to the main pot. Play starts left
            of the last `straddle`. A `kill` takes the big blind's place in every bet size.
          type: string
          enum:
          - small_blind
          - big_blind
          - entry
          - dead
          - straddle
          - kill
        amount:
          description: 'For a live post, the player''s total for the round. Default: the stake for a blind
            or an entry, the small blind for `dead`, twice the largest live post before it for a straddle,
            and twice the big blind for a kill.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
      required:
      - kind
      - player
      additionalProperties: false
    PreflopPot:
      description: What the pot limit counts before the flop. It changes `max`, and never `pot`.
      type: object
      properties:
        blinds:
          description: '`full` counts a short live post, and a dead small blind, as paid whole. Default:
            `"as_posted"`.'
          anyOf:
          - type: string
            enum:
            - as_posted
            - full
          - enum:
            - null
        antes:
          description: '`ignored` leaves out the antes and the big-blind ante. Default: `"counted"`.'
          anyOf:
          - type: string
            enum:
            - counted
            - ignored
          - enum:
            - null
      additionalProperties: false
    ReplayPlayer:
      description: A player who is dealt in.
      type: object
      properties:
        id:
          description: 'The player''s name in the answer. Default: the seat number.'
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        seat:
          description: 'For all players or none. Seats rise clockwise. Default: 1, 2, 3… in list order.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        hole:
          description: 4, 5 or 6 cards, the same number for every player. Needed to settle a live hand,
            unless no one else is live. A folded or mucked hand is only checked for duplicates. One that
            is empty or has `??` counts as not given.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        stack:
          description: The player's chips before antes and blinds.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
      required:
      - stack
      additionalProperties: false
    Action:
      description: One move by one player. A bet or raise needs `to`.
      type: object
      properties:
        player:
          description: The player's id.
          $ref: '#/components/schemas/Id'
        action:
          description: '`all_in` is the call, bet or raise that the stack comes to. `show` and `muck`
            are for when the betting is over, and neither is ever needed.'
          type: string
          enum:
          - fold
          - check
          - call
          - bet
          - raise
          - all_in
          - show
          - muck
        to:
          description: 'For a bet or raise, and no other action: the player''s total for the round.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        amount:
          description: 'For a call, and no other action: the `amount` that `legal` gave, as a check.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
      required:
      - action
      - player
      additionalProperties: false
    ReplayRequest:
      description: 'A hand so far: the stakes, the stacks and every action since the blinds.'
      type: object
      properties:
        id:
          description: The caller's name for the hand, echoed in the settlement.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        game:
          description: 'Eight-or-better, or `omaha` for high only. Default: `"omaha-hi-lo"`.'
          anyOf:
          - type: string
            enum:
            - omaha-hi-lo
            - omaha
          - enum:
            - null
        board:
          description: Up to 5 cards. Settling needs all 5, unless one is live.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        boards:
          description: Several boards, in place of `board`. Two share no card, the flop, or the flop and
            turn.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 4
            items:
              $ref: '#/components/schemas/Cards'
          - enum:
            - null
        button:
          description: 'The button''s seat, which may be empty. Default: the highest seat.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake:
          description: 'What the house takes from the pots. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake_rule:
          description: 'In place of `rake`: how to work it out.'
          anyOf:
          - $ref: '#/components/schemas/RakeRule'
          - enum:
            - null
        rules:
          description: House rules.
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - enum:
            - null
        betting:
          description: The betting structure.
          type: string
          enum:
          - fixed_limit
          - pot_limit
          - no_limit
        small_blind:
          description: The small blind, at most the big blind.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        big_blind:
          description: In fixed limit it is the small bet too.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
        ante:
          description: 'Paid by everyone, before the blinds. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        big_blind_ante:
          description: 'Dead money that the big blind pays after the posts. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        max_bets:
          description: 'In fixed limit, the bets and raises in a round, the big blind counting as one.
            The other structures have no cap. Default: `4`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 9007199254740991
        posts:
          description: Forced bets, in the order they are paid.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 30
            items:
              $ref: '#/components/schemas/Post'
          - enum:
            - null
        bomb_pot:
          description: Paid by everyone with the ante. There are no blinds, posts or big-blind ante, and
            play starts on the flop.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 9007199254740991
        added:
          description: 'House money for the main pot. It counts toward the pot limit. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        preflop_pot:
          description: What the pot limit counts before the flop.
          anyOf:
          - $ref: '#/components/schemas/PreflopPot'
          - enum:
            - null
        pause_at_all_in:
          description: 'If the betting ends with two or more live hands and cards to come, table the hands
            and stop at the stage `showdown`. To go on, send the hand without this. Default: `false`.'
          type:
          - boolean
          - 'null'
        show_all_ins:
          description: 'Table every live hand when one is all-in, even after betting on the river, as
            tournaments do. Default: `false`.'
          type:
          - boolean
          - 'null'
        players:
          description: The players.
          type: array
          minItems: 2
          maxItems: 11
          items:
            $ref: '#/components/schemas/ReplayPlayer'
        actions:
          description: The actions so far, in order.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Action'
          - enum:
            - null
      required:
      - betting
      - big_blind
      - players
      - small_blind
      additionalProperties: false
    LegalAction:
      description: Something that the player to act may do.
      type: object
      properties:
        action:
          type: string
          enum:
          - fold
          - check
          - call
          - bet
          - raise
          description: The action.
        amount:
          type: integer
          minimum: 0
          description: 'For a call: the chips that it adds.'
          format: int64
        min:
          type: integer
          minimum: 0
          description: 'For a bet or raise: the least `to`.'
          format: int64
        max:
          type: integer
          minimum: 0
          description: 'For a bet or raise: the most `to`.'
          format: int64
      required:
      - action
    Seat:
      description: A player's chips at this point of the hand.
      type: object
      properties:
        id:
          type: string
          description: The player.
        stack:
          type: integer
          minimum: 0
          description: What the player has left, before any payout.
          format: int64
        bet:
          type: integer
          minimum: 0
          description: What is in front of the player in this round. 0 once the betting is over.
          format: int64
        contribution:
          type: integer
          minimum: 0
          description: Antes, live posts and bets so far.
          format: int64
        dead:
          type: integer
          minimum: 0
          description: Dead posts and the big-blind ante, on top of the contribution.
          format: int64
        status:
          type: string
          enum:
          - live
          - folded
          - mucked
          description: Whether the player is still in the hand.
        all_in:
          type: boolean
          description: The stack is empty.
        tabled:
          type:
          - array
          - 'null'
          minItems: 4
          maxItems: 6
          description: The whole hole, if the player had to show it or chose to. Null with `?hands=none`.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        final_stack:
          type:
          - integer
          - 'null'
          minimum: 0
          description: '`stack` plus `payout`. Null until the hand is finished.'
          format: int64
        eliminated_by:
          type:
          - array
          - 'null'
          description: 'For a `final_stack` of 0: the others who won the high of the last pot that this
            player was in, on any board, or took it uncontested.'
          items:
            type: string
      required:
      - all_in
      - bet
      - contribution
      - dead
      - eliminated_by
      - final_stack
      - id
      - stack
      - status
      - tabled
    Position:
      description: Where a hand stands.
      type: object
      properties:
        stage:
          type: string
          enum:
          - preflop
          - flop
          - turn
          - river
          - showdown
          - finished
          description: '`showdown` means that the betting is over but cards are missing, or that it is
            paused at an all-in.'
        pot:
          type: integer
          minimum: 0
          description: All the chips put in so far, this round's bets included.
          format: int64
        pots:
          type: array
          description: While someone is to act, all of `pot` but the bets. Afterwards, the settlement's
            pots.
          items:
            $ref: '#/components/schemas/Pot'
        boards:
          type: array
          description: For each board that was sent, the cards that are out so far. Empty if none was
            sent.
          items:
            type: array
            items:
              type: string
              pattern: ^[2-9TJQKA][cdhs]$
        button:
          type: integer
          minimum: 0
          description: The button's seat.
          format: int64
        big_blind_seat:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The big blind's seat. Null in a bomb pot.
          format: int64
        to_act:
          type:
          - string
          - 'null'
          description: Whose turn it is.
        legal:
          type: array
          description: Fold, then check or call, then any bet or raise.
          items:
            $ref: '#/components/schemas/LegalAction'
        players:
          type: array
          description: In the request's order.
          items:
            $ref: '#/components/schemas/Seat'
        last_street:
          description: 'Once the betting is over: the last street on which anyone acted, or else the first.'
          anyOf:
          - type: string
            enum:
            - preflop
            - flop
            - turn
            - river
          - enum:
            - null
        show_order:
          type: array
          description: Who reached the showdown, in the order in which they show.
          items:
            type: string
        settlement:
          description: Once the stage is `finished`.
          anyOf:
          - $ref: '#/components/schemas/Settlement'
          - enum:
            - null
      required:
      - big_blind_seat
      - boards
      - button
      - last_street
      - legal
      - players
      - pot
      - pots
      - settlement
      - show_order
      - stage
      - to_act
    BlindsPlayer:
      description: A player who wants to be dealt in.
      type: object
      properties:
        id:
          description: The player's id, which must stay the same from hand to hand.
          $ref: '#/components/schemas/Id'
        seat:
          description: The player's seat. Seats rise clockwise.
          type: integer
          format: int64
          minimum: 0
          maximum: 99
        post_to_enter:
          description: 'If the player owes blinds, they post them now instead of waiting for the big blind.
            Default: `false`.'
          type:
          - boolean
          - 'null'
      required:
      - id
      - seat
      additionalProperties: false
    BlindsRequest:
      description: The players who want to be dealt into a table's next hand.
      type: object
      properties:
        players:
          description: Leave out anyone who has left, has no chips or is sitting out.
          type: array
          minItems: 2
          maxItems: 11
          items:
            $ref: '#/components/schemas/BlindsPlayer'
        state:
          description: The `state` of the previous response. Leave it out for a table's first hand.
          type:
          - string
          - 'null'
        button:
          description: 'The seat of the player who has the first button. It cannot be sent with `state`.
            Default: the highest seat.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 99
        tournament:
          description: 'In a tournament, no one ever owes blinds. Default: `false`.'
          type:
          - boolean
          - 'null'
      required:
      - players
      additionalProperties: false
    BlindPost:
      description: A blind that a player must post.
      type: object
      properties:
        player:
          type: string
          description: The player's id.
        kind:
          type: string
          enum:
          - small_blind
          - big_blind
          - entry
          - dead
          description: An `entry` is a live big blind from a new or returning player. `dead` is a missed
            small blind.
      required:
      - kind
      - player
    Blinds:
      description: Who has the button in the next hand, who posts what, and who is dealt in.
      type: object
      properties:
        button:
          type: integer
          minimum: 0
          description: The button's seat, which may be empty. Send it to `/v1/replay`.
          format: int64
        posts:
          type: array
          description: The blinds and any debts. Send them to `/v1/replay`.
          items:
            $ref: '#/components/schemas/BlindPost'
        dealt_in:
          type: array
          description: The ids of the players who are in this hand, in request order.
          items:
            type: string
        waiting:
          type: array
          description: The ids of the players who must wait, in request order.
          items:
            type: string
        state:
          type: string
          description: An opaque string to send with the next request. Every replica and every later release
            accepts it. It is not signed, so do not let players supply it.
      required:
      - button
      - dealt_in
      - posts
      - state
      - waiting
    Record:
      description: What a history says beyond the play.
      type: object
      properties:
        site:
          description: 'The site''s name, which the text layout leaves out. Default: `omaha-hilo`.'
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        table:
          description: 'The table''s name. Default: `Table 1`.'
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        seats:
          description: 'The table''s size. Default: the highest seat, or the button''s.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 2
          maximum: 99999
        started:
          description: 'When the hand started, as an RFC 3339 time. Default: now.'
          type:
          - string
          - 'null'
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt ][0-9]{2}:[0-9]{2}:[0-9]{2}(\.[0-9]{1,9})?([Zz]|[+-][0-9]{2}:[0-9]{2})$
        currency:
          description: An ISO 4217 code. Without one, amounts are chips.
          type:
          - string
          - 'null'
          pattern: ^[A-Z]{3}$
        unit:
          description: 'How many of the request''s amounts make one of the history''s: 100 if they are
            cents. Required with a `currency`, and otherwise 1 by default.'
          anyOf:
          - type: integer
            enum:
            - 1
            - 100
          - enum:
            - null
        tournament:
          description: The number of the tournament that the hand is in.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        tournament_name:
          description: The tournament's name, which the text layout leaves out.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        buy_in:
          description: 'In hundredths of `currency`, whatever `unit` is. Default: 0.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        fee:
          description: What the house charges on top of `buy_in`, in hundredths too.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        starting_stack:
          description: 'The chips that each entrant starts with. Default: 0.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        level:
          description: 'The tournament''s level of blinds. Default: 1.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 999
        viewer:
          description: A player's id. The history then has their own cards too.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
      additionalProperties: false
    HistoryRequest:
      description: A finished hand, as `/v1/replay` takes it. Its `id` is the game number, and ids are
        names.
      type: object
      properties:
        id:
          description: The caller's name for the hand, echoed in the settlement.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        game:
          description: 'Eight-or-better, or `omaha` for high only. Default: `"omaha-hi-lo"`.'
          anyOf:
          - type: string
            enum:
            - omaha-hi-lo
            - omaha
          - enum:
            - null
        board:
          description: Up to 5 cards. Settling needs all 5, unless one is live.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        boards:
          description: Several boards, in place of `board`. Two share no card, the flop, or the flop and
            turn.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 4
            items:
              $ref: '#/components/schemas/Cards'
          - enum:
            - null
        button:
          description: 'The button''s seat, which may be empty. Default: the highest seat.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake:
          description: 'What the house takes from the pots. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake_rule:
          description: 'In place of `rake`: how to work it out.'
          anyOf:
          - $ref: '#/components/schemas/RakeRule'
          - enum:
            - null
        rules:
          description: House rules.
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - enum:
            - null
        betting:
          description: The betting structure.
          type: string
          enum:
          - fixed_limit
          - pot_limit
          - no_limit
        small_blind:
          description: The small blind, at most the big blind.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        big_blind:
          description: In fixed limit it is the small bet too.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
        ante:
          description: 'Paid by everyone, before the blinds. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        big_blind_ante:
          description: 'Dead money that the big blind pays after the posts. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        max_bets:
          description: 'In fixed limit, the bets and raises in a round, the big blind counting as one.
            The other structures have no cap. Default: `4`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 9007199254740991
        posts:
          description: Forced bets, in the order they are paid.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 30
            items:
              $ref: '#/components/schemas/Post'
          - enum:
            - null
        bomb_pot:
          description: Paid by everyone with the ante. There are no blinds, posts or big-blind ante, and
            play starts on the flop.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 9007199254740991
        added:
          description: 'House money for the main pot. It counts toward the pot limit. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        preflop_pot:
          description: What the pot limit counts before the flop.
          anyOf:
          - $ref: '#/components/schemas/PreflopPot'
          - enum:
            - null
        pause_at_all_in:
          description: 'If the betting ends with two or more live hands and cards to come, table the hands
            and stop at the stage `showdown`. To go on, send the hand without this. Default: `false`.'
          type:
          - boolean
          - 'null'
        show_all_ins:
          description: 'Table every live hand when one is all-in, even after betting on the river, as
            tournaments do. Default: `false`.'
          type:
          - boolean
          - 'null'
        players:
          description: The players.
          type: array
          minItems: 2
          maxItems: 11
          items:
            $ref: '#/components/schemas/ReplayPlayer'
        actions:
          description: The actions so far, in order.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 1000
            items:
              $ref: '#/components/schemas/Action'
          - enum:
            - null
        record:
          description: What the history says beyond the play.
          anyOf:
          - $ref: '#/components/schemas/Record'
          - enum:
            - null
      required:
      - betting
      - big_blind
      - players
      - small_blind
      additionalProperties: false
    OhhSpeed:
      description: How fast the blinds rise. The format requires it, and the service does not know it.
      type: object
      properties:
        type:
          type: string
          description: Always `Normal`.
        round_time:
          type: integer
          minimum: 0
          description: Always 0.
          format: int64
      required:
      - round_time
      - type
    OhhTournament:
      description: The tournament that a hand is in. What the request does not give has a neutral value.
      type: object
      properties:
        tournament_number:
          type: string
          description: '`record.tournament`.'
        name:
          type: string
          description: '`record.tournament_name`, or empty.'
        start_date_utc:
          type: string
          description: The time of this hand, in place of the tournament's.
        currency:
          type: string
          description: '`record.currency`, or `XPM` for play money.'
        buyin_amount:
          type: number
          minimum: 0.0
          description: '`record.buy_in`, in the currency''s main unit.'
        fee_amount:
          type: number
          minimum: 0.0
          description: '`record.fee`, in the currency''s main unit.'
        bounty_fee_amount:
          type: number
          minimum: 0.0
          description: Always 0.
        initial_stack:
          type: integer
          minimum: 0
          description: '`record.starting_stack`, in whole chips.'
          format: int64
        type:
          type: string
          description: Always `MTT`.
        flags:
          type: array
          description: Always empty.
          items:
            type: string
        speed:
          description: A placeholder.
          $ref: '#/components/schemas/OhhSpeed'
      required:
      - bounty_fee_amount
      - buyin_amount
      - currency
      - fee_amount
      - flags
      - initial_stack
      - name
      - speed
      - start_date_utc
      - tournament_number
      - type
    OhhLimit:
      description: The betting structure.
      type: object
      properties:
        bet_type:
          type: string
          description: '`FL`, `PL` or `NL`.'
        bet_cap:
          type: number
          minimum: 0.0
          description: Always 0.
      required:
      - bet_cap
      - bet_type
    OhhPlayer:
      description: A player who was dealt in.
      type: object
      properties:
        id:
          type: integer
          minimum: 0
          description: What actions and wins call the player.
          format: int64
        seat:
          type: integer
          minimum: 0
          description: The seat.
          format: int64
        name:
          type: string
          description: The player's id in the request.
        starting_stack:
          type: number
          minimum: 0.0
          description: Before antes and blinds.
      required:
      - id
      - name
      - seat
      - starting_stack
    OhhAction:
      description: A post, a move, or cards that are dealt or shown.
      type: object
      properties:
        action_number:
          type: integer
          minimum: 1
          description: From 1, through the hand.
          format: int64
        player_id:
          type: integer
          minimum: 0
          description: The player. House money has none.
          format: int64
        action:
          type: string
          description: The specification's word, such as `Post BB` or `Raise`.
        amount:
          type: number
          minimum: 0.0
          description: The chips that it adds, for a raise too.
        is_allin:
          type: boolean
          description: It leaves the player no chips.
        cards:
          type: array
          description: Those dealt or shown.
          items:
            type: string
      required:
      - action
      - action_number
      - amount
      - is_allin
    OhhRound:
      description: A street. One comes again for each further board.
      type: object
      properties:
        id:
          type: integer
          minimum: 0
          description: From 0.
          format: int64
        street:
          type: string
          description: '`Preflop`, `Flop`, `Turn`, `River` or `Showdown`.'
        cards:
          type: array
          description: The street's new cards.
          items:
            type: string
        actions:
          type: array
          description: In order.
          items:
            $ref: '#/components/schemas/OhhAction'
      required:
      - actions
      - cards
      - id
      - street
    OhhWin:
      description: What one player wins from a pot.
      type: object
      properties:
        player_id:
          type: integer
          minimum: 0
          description: The player.
          format: int64
        win_amount:
          type: number
          minimum: 0.0
          description: After rake.
      required:
      - player_id
      - win_amount
    OhhPot:
      description: A pot, without any uncalled bet.
      type: object
      properties:
        number:
          type: integer
          minimum: 0
          description: From 0 for the main pot.
          format: int64
        amount:
          type: number
          minimum: 0.0
          description: Before rake.
        rake:
          type: number
          minimum: 0.0
          description: The rake from this pot.
        jackpot:
          type: number
          minimum: 0.0
          description: Always 0.
        player_wins:
          type: array
          description: Its winners.
          items:
            $ref: '#/components/schemas/OhhWin'
      required:
      - amount
      - jackpot
      - number
      - player_wins
      - rake
    OhhAllInPost:
      description: A straddle or a kill by a player whom the forced bets left all-in.
      type: object
      properties:
        player_id:
          type: integer
          minimum: 0
          description: The player.
          format: int64
        amount:
          type: number
          minimum: 0.0
          description: Their total for the round, had they the chips.
      required:
      - amount
      - player_id
    OhhExtension:
      description: What the format cannot state, for this service's own audit.
      type: object
      properties:
        kill:
          type: number
          minimum: 0.0
          description: It takes the big blind's place in every bet size.
        all_in_posts:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/OhhAllInPost'
        chip:
          type: number
          minimum: 0.0
          description: The smallest chip, in the history's amounts.
        odd_chips:
          type: string
          enum:
          - left_of_button
          - reverse
          - lowest_seat
          description: As in `rules`.
        low_remainder:
          type: string
          enum:
          - low
          - high
          description: As in `rules`.
        tied_both_ways:
          type: string
          enum:
          - even
          - by_halves
          description: As in `rules`.
        rake_from:
          type: string
          enum:
          - pro_rata
          - main_pot
          description: As in `rules`.
        boards:
          type: string
          enum:
          - separate
          - best_of
          description: As in `rules`.
    OhhHand:
      description: One hand. Amounts are exact decimals.
      type: object
      properties:
        spec_version:
          type: string
          description: Of the specification.
        site_name:
          type: string
          description: '`record.site`.'
        network_name:
          type: string
          description: The same.
        internal_version:
          type: string
          description: This service's release.
        tournament:
          type: boolean
          description: Whether `record.tournament` is given.
        tournament_info:
          description: In a tournament.
          $ref: '#/components/schemas/OhhTournament'
        game_number:
          type: string
          description: The request's `id`, or else a number worked out from the hand.
        start_date_utc:
          type: string
          description: '`record.started`, in UTC.'
        table_name:
          type: string
          description: '`record.table`.'
        table_size:
          type: integer
          minimum: 0
          description: '`record.seats`.'
          format: int64
        game_type:
          type: string
          description: '`Omaha` or `OmahaHiLo`.'
        bet_limit:
          description: The betting structure.
          $ref: '#/components/schemas/OhhLimit'
        currency:
          type: string
          description: '`record.currency`, or `XPM` for chips.'
        dealer_seat:
          type: integer
          minimum: 0
          description: The button.
          format: int64
        small_blind_amount:
          type: number
          minimum: 0.0
          description: The small blind.
        big_blind_amount:
          type: number
          minimum: 0.0
          description: The big blind.
        ante_amount:
          type: number
          minimum: 0.0
          description: What each player antes, with any bomb pot.
        hero_player_id:
          type: integer
          minimum: 0
          description: The viewer, if there is one.
          format: int64
        flags:
          type: array
          description: '`Run_It_Twice` if there are several boards.'
          items:
            type: string
        players:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/OhhPlayer'
        rounds:
          type: array
          description: In order.
          items:
            $ref: '#/components/schemas/OhhRound'
        pots:
          type: array
          description: Main pot first.
          items:
            $ref: '#/components/schemas/OhhPot'
        omaha_hilo:
          description: Only where it is needed.
          $ref: '#/components/schemas/OhhExtension'
      required:
      - ante_amount
      - bet_limit
      - big_blind_amount
      - currency
      - dealer_seat
      - flags
      - game_number
      - game_type
      - internal_version
      - network_name
      - players
      - pots
      - rounds
      - site_name
      - small_blind_amount
      - spec_version
      - start_date_utc
      - table_name
      - table_size
      - tournament
    HistoryAnswer:
      description: One Open Hand History object.
      type: object
      properties:
        ohh:
          description: The hand.
          $ref: '#/components/schemas/OhhHand'
      required:
      - ohh
    AuditSummary:
      description: How many hands got each verdict.
      type: object
      properties:
        hands:
          type: integer
          minimum: 0
          description: All of them.
          format: int64
        agrees:
          type: integer
          minimum: 0
          description: Every player was paid what they are owed, to the unit.
          format: int64
        rounding:
          type: integer
          minimum: 0
          description: The total and the winners are right, but shares are a little off.
          format: int64
        differs:
          type: integer
          minimum: 0
          description: The wrong players were paid, chips are lost, or the deal is impossible.
          format: int64
        unknown:
          type: integer
          minimum: 0
          description: The record does not allow a verdict.
          format: int64
        skipped:
          type: integer
          minimum: 0
          description: Another game. Hold'em whose money does not add up `differs`.
          format: int64
        irregular:
          type: integer
          minimum: 0
          description: Hands with any irregularity. They are counted under a verdict too.
          format: int64
        totalled:
          type: integer
          minimum: 0
          description: 'With `?players=true`: the hands in the totals. The rest are copies, or have no
            known money.'
          format: int64
      required:
      - agrees
      - differs
      - hands
      - irregular
      - rounding
      - skipped
      - unknown
    AuditPayout:
      description: What a player had from the pots, and should have had. Refunds and cash-outs are apart.
      type: object
      properties:
        player:
          type: string
          description: The name in the history.
        seat:
          type: integer
          minimum: 0
          description: The seat.
          format: int64
        paid:
          type: integer
          description: Below 0 if even the player's uncalled bet went elsewhere.
          format: int64
        owed:
          type: integer
          minimum: 0
          description: What the hand's `showdown` gives as `won`.
          format: int64
      required:
      - owed
      - paid
      - player
      - seat
    AuditedPlayer:
      description: How a player who was dealt in, or made or received a side payment, came out of the
        hand.
      type: object
      properties:
        player:
          type: string
          description: The name in the history.
        seat:
          type: integer
          minimum: 0
          description: The seat.
          format: int64
        id:
          type:
          - string
          - 'null'
          description: The player's id in `showdown`, whose seats may differ.
        stack:
          type:
          - integer
          - 'null'
          minimum: 0
          description: Before the hand, if the record has it.
          format: int64
        put_in:
          type: integer
          minimum: 0
          description: Posts and bets, less any refund.
          format: int64
        net:
          type: integer
          description: What the player really gained, counting a cash-out, insurance and side payments.
          format: int64
        cash_out:
          type:
          - integer
          - 'null'
          description: What the player took in place of their part of the pot.
          format: int64
        expected_net:
          type: number
          description: 'With `?players=true`: `net`, with exact expected winnings in a hand that has `all_in`.'
        known_as:
          type:
          - string
          - 'null'
          description: 'With `?players=true`: the name that the totals go under, or null if they leave
            the player out.'
        key:
          type:
          - string
          - 'null'
          description: 'With `?players=true`: the same in all of a player''s hands, even if `known_as`
            changes.'
        rake:
          type: integer
          minimum: 0
          description: 'With `?players=true`: the player''s part of the rake.'
          format: int64
        saw_showdown:
          type: boolean
          description: 'With `?players=true`: counts in `showdowns`.'
        scooped:
          type: boolean
          description: 'With `?players=true`: counts in `scoops`.'
        quartered:
          type: boolean
          description: 'With `?players=true`: counts in `quartered`.'
      required:
      - cash_out
      - id
      - net
      - player
      - put_in
      - seat
      - stack
    Irregularity:
      description: Something that no card room allows.
      type: object
      properties:
        code:
          type: string
          enum:
          - out_of_turn
          - over_stack
          - wrong_call
          - under_minimum
          - over_maximum
          - not_reopened
          - rake
          - mucked_winner
          - repeated
          description: What it is, for programs.
        line:
          type:
          - integer
          - 'null'
          minimum: 1
          description: Where it is.
          format: int64
        player:
          type:
          - string
          - 'null'
          description: Whose move or hand it was.
        detail:
          type: string
          description: What happened and what was legal, in the file's money.
      required:
      - code
      - detail
      - line
      - player
    TextLine:
      description: A line of a hand.
      type: object
      properties:
        line:
          type: integer
          minimum: 1
          description: Its number in the file.
          format: int64
        text:
          type: string
          description: What it says.
      required:
      - line
      - text
    AuditedHand:
      description: One hand of the file.
      type: object
      properties:
        file:
          type:
          - string
          - 'null'
          description: Its file's name in a ZIP file.
        hand:
          type:
          - string
          - 'null'
          description: The site's number for it.
        line:
          type: integer
          minimum: 1
          description: Where it starts.
          format: int64
        format:
          type:
          - string
          - 'null'
          description: '`888`, `bovada`, `ipoker`, `kingsclub`, `ohh`, `partypoker`, `phh`, `pokernow`,
            `pokerstars`, `winamax` or `winning`. Null for one that is not read.'
        table:
          type:
          - string
          - 'null'
          description: The table's name.
        time:
          type:
          - string
          - 'null'
          description: As the record writes it.
        verdict:
          type: string
          enum:
          - agrees
          - rounding
          - differs
          - unknown
          - skipped
          description: Of the payout alone. See `AuditSummary`.
        reason:
          description: Why it differs, is unknown or was skipped.
          anyOf:
          - type: string
            enum:
            - payout
            - unbalanced
            - impossible
            - cancelled
            - incomplete
            - no_result
            - unreadable
            - not_omaha
          - enum:
            - null
        detail:
          type: string
          description: The finding, for people, with amounts in the file's money.
        currency:
          type:
          - string
          - 'null'
          description: The ISO 4217 code, if it is stated or told by its sign. Null for chips.
        unit:
          type:
          - integer
          - 'null'
          minimum: 1
          description: 'How many make one of the file''s: 100 for money, 1 for chips.'
          format: int64
        money_sign:
          type: string
          description: What its sentences put before an amount, such as `$`, if any.
        rake:
          type:
          - integer
          - 'null'
          minimum: 0
          description: Every fee taken from the pot.
          format: int64
        payouts:
          type: array
          description: 'By seat: those who were paid or are owed something.'
          items:
            $ref: '#/components/schemas/AuditPayout'
        players:
          type: array
          description: By seat. Empty if the hand's money cannot be read.
          items:
            $ref: '#/components/schemas/AuditedPlayer'
        betting:
          type: string
          enum:
          - legal
          - irregular
          - unchecked
          description: '`unchecked` where the record lacks what is needed.'
        irregularities:
          type: array
          description: Of faults in the betting, only the first.
          items:
            $ref: '#/components/schemas/Irregularity'
        showdown:
          description: The request that gives `owed`.
          anyOf:
          - $ref: '#/components/schemas/ShowdownRequest'
          - enum:
            - null
        started:
          type:
          - string
          - 'null'
          description: 'With `?players=true`: `time` as `2026-03-14T20:05:11`, by the record''s own clock.'
        played_for:
          description: 'With `?players=true`: totals keep these three apart.'
          anyOf:
          - type: string
            enum:
            - money
            - chips
            - tournament
          - enum:
            - null
        is_omaha:
          type: boolean
          description: 'With `?players=true`: counts in `omaha_hands`.'
        all_in:
          description: 'With `?players=true`: where all betting ended, if that was before the river and
            with two or more hands, all known.'
          anyOf:
          - type: string
            enum:
            - preflop
            - flop
            - turn
            - river
          - enum:
            - null
        identity:
          type: string
          description: 'With `?players=true`: the same for a hand''s copies in any file or format, within
            a release.'
        explanation:
          type: array
          description: 'With `?explain=true`: its settlement in sentences.'
          items:
            type: string
        text:
          type: array
          description: 'With `?text=true`: its lines that are not blank, in order.'
          items:
            $ref: '#/components/schemas/TextLine'
      required:
      - betting
      - currency
      - detail
      - file
      - format
      - hand
      - irregularities
      - line
      - money_sign
      - payouts
      - players
      - rake
      - reason
      - showdown
      - table
      - time
      - unit
      - verdict
    PassedOver:
      description: A file in an archive that is not a history, or that cannot be unpacked.
      type: object
      properties:
        file:
          type: string
          description: Its name.
        detail:
          type: string
          description: Why it was passed over.
      required:
      - detail
      - file
    PlayerTotal:
      description: One player's results in one kind of money, over every hand whose money can be read.
      type: object
      properties:
        player:
          type: string
          description: The latest name. Where a site names players by position, only `[ME]` has a total.
        currency:
          type:
          - string
          - 'null'
          description: The ISO 4217 code, if it is stated or told by its sign. Null for chips.
        unit:
          type: integer
          minimum: 1
          description: 100 if any of the hands has cents, and otherwise 1.
          format: int64
        tournament:
          type: boolean
          description: These are tournament chips, which are never added to others.
        hands:
          type: integer
          minimum: 0
          description: Hands dealt in. A copy of a hand counts once.
          format: int64
        omaha_hands:
          type: integer
          minimum: 0
          description: The Omaha hands among them. Luck and showdowns are of these alone.
          format: int64
        net:
          type: integer
          description: What the player gained.
          format: int64
        expected_net:
          type: number
          description: The same, without the luck of all-ins.
        rake:
          type: integer
          minimum: 0
          description: The player's parts of the rake, in proportion to their chips in the pots.
          format: int64
        showdowns:
          type: integer
          minimum: 0
          description: Omaha hands in which the player and another stayed to the end.
          format: int64
        scoops:
          type: integer
          minimum: 0
          description: Showdowns in which the player won all of every pot that they played for, even if
            no loser showed.
          format: int64
        quartered:
          type: integer
          minimum: 0
          description: Showdowns in which the player won exactly a quarter of a board's pot.
          format: int64
        all_ins:
          type: integer
          minimum: 0
          description: Showdowns in hands that have `all_in`.
          format: int64
      required:
      - all_ins
      - currency
      - expected_net
      - hands
      - net
      - omaha_hands
      - player
      - quartered
      - rake
      - scoops
      - showdowns
      - tournament
      - unit
    AuditAnswer:
      description: A verdict on every hand.
      type: object
      properties:
        format:
          type: string
          description: 'The first hand''s: `888`, `bovada`, `ipoker`, `kingsclub`, `ohh`, `partypoker`,
            `phh`, `pokernow`, `pokerstars`, `winamax` or `winning`.'
        summary:
          description: The counts.
          $ref: '#/components/schemas/AuditSummary'
        hands:
          type: array
          description: In the file's order.
          items:
            $ref: '#/components/schemas/AuditedHand'
        passed_over:
          type: array
          description: Empty unless the file is a ZIP file.
          items:
            $ref: '#/components/schemas/PassedOver'
        players:
          type: array
          description: With `?players=true`, the largest `net` first.
          items:
            $ref: '#/components/schemas/PlayerTotal'
      required:
      - format
      - hands
      - passed_over
      - summary
    HandRequest:
      description: One player's cards, and the board.
      type: object
      properties:
        board:
          description: 3, 4 or 5 cards.
          $ref: '#/components/schemas/Cards'
        hole:
          description: 4, 5 or 6 cards.
          $ref: '#/components/schemas/Cards'
      required:
      - board
      - hole
      additionalProperties: false
    HighAnswer:
      description: The best high.
      type: object
      properties:
        high:
          description: The best high.
          $ref: '#/components/schemas/HighHand'
        explanation:
          type: array
          description: 'With `?explain=true`: the hand in sentences.'
          items:
            type: string
      required:
      - high
    LowAnswer:
      description: The best low, or why there is none.
      type: object
      properties:
        low:
          description: The best qualifying low.
          anyOf:
          - $ref: '#/components/schemas/LowHand'
          - enum:
            - null
        no_low_reason:
          description: '`board`: it has fewer than three low ranks. `hole`: it has fewer than two. `counterfeited`:
            every combination pairs a rank. Null with a low, and in high-only Omaha.'
          anyOf:
          - type: string
            enum:
            - board
            - hole
            - counterfeited
          - enum:
            - null
        explanation:
          type: array
          description: 'With `?explain=true`: the hand in sentences.'
          items:
            type: string
      required:
      - low
      - no_low_reason
    BoardRequest:
      description: A board on the flop, turn or river.
      type: object
      properties:
        board:
          description: 3, 4 or 5 cards.
          $ref: '#/components/schemas/Cards'
      required:
      - board
      additionalProperties: false
    BoardAnswer:
      description: What a board allows.
      type: object
      properties:
        board:
          type: array
          minItems: 3
          maxItems: 5
          description: The board as it was read.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        low_possible:
          type: boolean
          description: The board has three different low ranks.
        low_ranks:
          type: array
          description: Its ranks of eight or below, lowest first.
          items:
            type: string
        nut_low:
          description: The best possible low.
          anyOf:
          - $ref: '#/components/schemas/LowHand'
          - enum:
            - null
        nut_high:
          description: The best possible high.
          $ref: '#/components/schemas/HighHand'
      required:
      - board
      - low_possible
      - low_ranks
      - nut_high
      - nut_low
    EquityPlayer:
      description: A player with either a `hole` or a `range`, or one who has folded.
      type: object
      properties:
        id:
          description: 'The player''s name in the answer. Default: 1, 2, 3… in list order.'
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        hole:
          description: 4, 5 or 6 cards, the same number for everyone. `??` is any unseen card. A folded
            player may have fewer, which are dead.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        range:
          description: 'The hands that the player may hold: `*` is any, `A2,A3` either, `AAds` double-suited
            aces, `[A-5][A-5]!AA` two wheel cards but not aces, `15%` the best hands, `QQ+` queens or
            better, `#nutlowdraw` a draw on this board, `AA,KK@25` kings a quarter as often.'
          type:
          - string
          - 'null'
          maxLength: 500
        status:
          description: '`live` by default. A folded player has only left chips. So has one who has mucked,
            but for a side pot that they alone are in.'
          anyOf:
          - type: string
            enum:
            - live
            - folded
            - mucked
          - enum:
            - null
        contribution:
          description: All that the player bet, as in a showdown. In place of `pots`.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        dead:
          description: Dead money on top of the contribution, for the main pot.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
      additionalProperties: false
    EquityRequest:
      description: Hands, known or not, and the board so far.
      type: object
      properties:
        game:
          description: 'Eight-or-better, or `omaha` for high only. Default: `"omaha-hi-lo"`.'
          anyOf:
          - type: string
            enum:
            - omaha-hi-lo
            - omaha
          - enum:
            - null
        board:
          description: 0, 3, 4 or 5 cards.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        boards:
          description: Several boards of one size, 0, 3, 4 or 5, in place of `board`. Two share no card,
            the flop, or the flop and turn. To run it twice, send the same board twice.
          anyOf:
          - type: array
            minItems: 2
            maxItems: 4
            items:
              $ref: '#/components/schemas/Cards'
          - enum:
            - null
        players:
          description: The players.
          type: array
          minItems: 1
          maxItems: 11
          items:
            $ref: '#/components/schemas/EquityPlayer'
        dead_cards:
          description: Cards that cannot be dealt.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        hole_cards:
          description: 'Cards in a hand. Default: the size of the holes given, or 4.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 4
          maximum: 6
        samples:
          description: 'Deals to count, if not all are. Default: `100000`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1000
          maximum: 1000000
        seed:
          description: 'Within a release, the same seed gives the same answer. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        pots:
          description: In place of contributions.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 20
            items:
              $ref: '#/components/schemas/Pot'
          - enum:
            - null
        range_examples:
          description: 'Whether to list a few hands in and out of each range. Default: false.'
          type:
          - boolean
          - 'null'
        added:
          description: House money for the main pot, on top of the players' contributions.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake:
          description: 'What the house takes from the pots. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake_rule:
          description: 'In place of `rake`: how to work it out.'
          anyOf:
          - $ref: '#/components/schemas/RakeRule'
          - enum:
            - null
        rules:
          description: As in a showdown. They matter to the rake, and to several boards.
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - enum:
            - null
      required:
      - players
      additionalProperties: false
    Out:
      description: A next card that would raise a player's share if the hand ended on it.
      type: object
      properties:
        card:
          type: string
          pattern: ^[2-9TJQKA][cdhs]$
          description: The card.
        share:
          type: string
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The player's fraction of the pot with it, such as `3/4`.
      required:
      - card
      - share
    RangeExamples:
      description: Hands made of the unseen cards, which show what a range means.
      type: object
      properties:
        inside:
          type: array
          description: Up to three hands that are in the range.
          items:
            type: array
            items:
              type: string
              pattern: ^[2-9TJQKA][cdhs]$
        outside:
          type: array
          description: Up to three similar hands that are not.
          items:
            type: array
            items:
              type: string
              pattern: ^[2-9TJQKA][cdhs]$
      required:
      - inside
      - outside
    Chances:
      description: 'A player''s chances. Fractions are of all the pots that they play for, after rake.


        Wins, ties and outs are against all who have not folded. With several boards, a deal counts

        for a win, a tie or a low if any board has one.'
      type: object
      properties:
        id:
          type: string
          description: The player.
        equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: 'The expected fraction: `high_equity` plus `low_equity`.'
        share_now:
          type:
          - string
          - 'null'
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The player's share if the hand ended now. Null when `outs` is.
        outs:
          type:
          - array
          - 'null'
          description: On a flop or turn with every hand known, highest card first. With several boards,
            only `boards` has them.
          items:
            $ref: '#/components/schemas/Out'
        margin:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: Half the 95% interval of `equity`. 0 when exact.
        high_equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The part won with highs. A pot without a low counts as high.
        low_equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The part won with lows.
        scoops:
          type: integer
          minimum: 0
          description: Deals on which a showdown would say `scooped`.
          format: int64
        quarters:
          type: integer
          minimum: 0
          description: Deals on which a showdown would say `quartered`.
          format: int64
        high_wins:
          type: integer
          minimum: 0
          description: Deals on which the player alone has the best high.
          format: int64
        high_ties:
          type: integer
          minimum: 0
          description: Deals on which the player shares the best high.
          format: int64
        low_wins:
          type: integer
          minimum: 0
          description: Deals on which the player alone has the best low.
          format: int64
        low_ties:
          type: integer
          minimum: 0
          description: Deals on which the player shares the best low.
          format: int64
        lows:
          type: integer
          minimum: 0
          description: Deals on which the player has a low.
          format: int64
        nut_lows:
          type: integer
          minimum: 0
          description: Deals on which the player has the best low that the board allows.
          format: int64
        losses:
          type: integer
          minimum: 0
          description: Deals on which the player wins no part of any pot, on any board.
          format: int64
        ev:
          type:
          - number
          - 'null'
          minimum: 0.0
          description: Expected chips after rake, without a refund or odd chips. Null without money.
        refund:
          type: integer
          minimum: 0
          description: An uncalled bet, which comes back whatever the cards.
          format: int64
        range_share:
          type:
          - number
          - 'null'
          minimum: 0.0
          maximum: 1.0
          description: Of the hands that the unseen cards can make, the fraction in the range, weights
            apart. Exact for four cards, otherwise within 0.005. Null for a hole.
        range_examples:
          description: For a range, if requested.
          $ref: '#/components/schemas/RangeExamples'
        top_percent:
          type:
          - number
          - 'null'
          minimum: 0.0
          maximum: 100.0
          description: For a known hole of 4 or 5 cards, the percentage of all hands that are at least
            as good.
      required:
      - equity
      - ev
      - high_equity
      - high_ties
      - high_wins
      - id
      - losses
      - low_equity
      - low_ties
      - low_wins
      - lows
      - margin
      - nut_lows
      - outs
      - quarters
      - range_share
      - refund
      - scoops
      - share_now
      - top_percent
    PotChances:
      description: A player's chances in one pot alone. The counts are out of `runouts`.
      type: object
      properties:
        id:
          type: string
          description: The player.
        equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: 'The expected fraction: `high_equity` plus `low_equity`.'
        share_now:
          type:
          - string
          - 'null'
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The player's share if the hand ended now. Null when `outs` is.
        outs:
          type:
          - array
          - 'null'
          description: On a flop or turn with every hand known, highest card first. With several boards,
            only `boards` has them.
          items:
            $ref: '#/components/schemas/Out'
        margin:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: Half the 95% interval of `equity`. 0 when exact.
        high_equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The part won with highs. A pot without a low counts as high.
        low_equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The part won with lows.
        scoops:
          type: integer
          minimum: 0
          description: Deals on which a showdown would say `scooped`.
          format: int64
        quarters:
          type: integer
          minimum: 0
          description: Deals on which a showdown would say `quartered`.
          format: int64
      required:
      - equity
      - high_equity
      - id
      - low_equity
      - margin
      - outs
      - quarters
      - scoops
      - share_now
    PotEquity:
      description: The chances in one pot.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          description: The pot before rake.
          format: int64
        rake:
          type: integer
          minimum: 0
          description: The part of the rake that comes off it.
          format: int64
        eligible:
          type: array
          description: Who plays for it.
          items:
            type: string
        players:
          type: array
          description: In the order of `eligible`.
          items:
            $ref: '#/components/schemas/PotChances'
      required:
      - amount
      - eligible
      - players
      - rake
    BoardChances:
      description: A player's chances on one board alone.
      type: object
      properties:
        id:
          type: string
          description: The player.
        equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The expected fraction of what this board pays.
        share_now:
          type:
          - string
          - 'null'
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The player's share if the hand ended now. Null when `outs` is.
        outs:
          type:
          - array
          - 'null'
          description: On a flop or turn with every hand known, highest card first. With several boards,
            only `boards` has them.
          items:
            $ref: '#/components/schemas/Out'
      required:
      - equity
      - id
      - outs
      - share_now
    BoardPot:
      description: The chances in one pot, on one of several boards. Its amounts are those of the whole
        pot.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          description: The pot before rake.
          format: int64
        rake:
          type: integer
          minimum: 0
          description: The part of the rake that comes off it.
          format: int64
        eligible:
          type: array
          description: Who plays for it.
          items:
            type: string
        players:
          type: array
          description: In the order of `eligible`.
          items:
            $ref: '#/components/schemas/BoardChances'
      required:
      - amount
      - eligible
      - players
      - rake
    BoardEquity:
      description: The chances on one of several boards.
      type: object
      properties:
        players:
          type: array
          description: In the request's order.
          items:
            $ref: '#/components/schemas/BoardChances'
        pots:
          type:
          - array
          - 'null'
          description: The main pot first. Null without money.
          items:
            $ref: '#/components/schemas/BoardPot'
      required:
      - players
      - pots
    EquityAnswer:
      description: Each player's chances.
      type: object
      properties:
        exact:
          type: boolean
          description: Whether every deal was counted.
        runouts:
          type: integer
          minimum: 1
          description: The deals counted. Ranges that seldom fit may give under `samples`.
          format: int64
        players:
          type: array
          description: In the request's order.
          items:
            $ref: '#/components/schemas/Chances'
        pots:
          type:
          - array
          - 'null'
          description: The main pot first. Null without money.
          items:
            $ref: '#/components/schemas/PotEquity'
        boards:
          type:
          - array
          - 'null'
          description: Null for one board.
          items:
            $ref: '#/components/schemas/BoardEquity'
      required:
      - boards
      - exact
      - players
      - pots
      - runouts
    DealtPlayer:
      description: A seat in a practice deal.
      type: object
      properties:
        id:
          type: string
          description: A, B, C…
        hole:
          type: array
          minItems: 4
          maxItems: 4
          description: The hole cards.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
      required:
      - hole
      - id
    Deal:
      description: A request that `/v1/showdown` accepts.
      type: object
      properties:
        board:
          type: array
          minItems: 5
          maxItems: 5
          description: The board.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        pot:
          type: integer
          minimum: 0
          description: The pot.
          format: int64
        players:
          type: array
          description: The players.
          items:
            $ref: '#/components/schemas/DealtPlayer'
      required:
      - board
      - players
      - pot
    Health:
      description: The service is up.
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
        version:
          type: string
          description: The release.
      required:
      - status
      - version
  responses:
    NotJson:
      description: The body is cut short or is not JSON, or has a repeated key, `NaN` or absurd nesting.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Bad Request
            status: 400
            detail: The key 'pot' is repeated in one object. Send it once.
            errors:
            - pointer: ''
              code: invalid_json
              detail: The key 'pot' is repeated in one object. Send it once.
    TooLarge:
      description: The body is over the route's limit.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Content Too Large
            status: 413
            detail: The body is over this route's limit of 256 KiB. Send a smaller one.
            errors:
            - pointer: ''
              code: out_of_range
              detail: The body is over this route's limit of 256 KiB. Send a smaller one.
    UrlTooLong:
      description: The request line is over 8,190 bytes.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: URI Too Long
            status: 414
            detail: The request line is over 8190 bytes. Send a shorter URL.
            errors: []
    WrongMediaType:
      description: The body is compressed, or its content type is not for JSON.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Unsupported Media Type
            status: 415
            detail: The Content-Type is 'application/xml'. Send JSON, as application/json.
            errors:
            - pointer: ''
              code: wrong_type
              detail: The Content-Type is 'application/xml'. Send JSON, as application/json.
    Unprocessable:
      description: The request breaks this contract or the rules of the game.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Unprocessable Content
            status: 422
            detail: /board has 2 cards. Send 3, 4 or 5 cards.
            errors:
            - pointer: /board
              code: card_count
              detail: /board has 2 cards. Send 3, 4 or 5 cards.
              message: This has 2 cards, and needs 3, 4 or 5 cards.
    Failure:
      description: The service failed.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Internal Server Error
            status: 500
            detail: The service failed, and nothing was settled. Report this with the X-Request-ID.
            errors: []
    Busy:
      description: Too many heavy requests are waiting, or the replica is stopping.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
        Retry-After:
          $ref: '#/components/headers/RetryAfter'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            detail: Too many heavy requests are waiting, and nothing was settled. Send this one again
              in 5 seconds.
            errors: []
    WrongMethod:
      description: The method is not allowed.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Method Not Allowed
            status: 405
            detail: The method is not allowed.
            errors: []
    TooManyRequests:
      description: The gateway's limit on this caller's rate is reached.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
        Retry-After:
          $ref: '#/components/headers/RetryAfter'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            detail: The gateway's limit on this caller's rate is reached.
            errors: []
    HeadersTooLarge:
      description: The headers are too large.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Request Header Fields Too Large
            status: 431
            detail: The headers are too large.
            errors: []
    NotImplemented:
      description: The gateway does not know the transfer coding.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Not Implemented
            status: 501
            detail: The gateway does not know the transfer coding.
            errors: []
    BadGateway:
      description: No replica answered.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Bad Gateway
            status: 502
            detail: No replica answered.
            errors: []
    GatewayTimeout:
      description: No replica answered in time.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Gateway Timeout
            status: 504
            detail: No replica answered in time.
            errors: []
    WrongHttpVersion:
      description: The gateway does not speak that version of HTTP.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/RequestId'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: HTTP Version Not Supported
            status: 505
            detail: The gateway does not speak that version of HTTP.
            errors: []
  parameters:
    RequestId:
      name: X-Request-ID
      description: 'Your name for the request, in the log and the answer: 1 to 128 letters, digits and
        `._:=+/@-`. Any other is replaced.'
      schema:
        type: string
      in: header
  headers:
    RequestId:
      description: The request's name in the log.
      schema:
        type: string
    RetryAfter:
      description: The seconds to wait.
      schema:
        type: integer

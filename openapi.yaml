openapi: 3.1.0
info:
  description: 'This service settles Omaha Hi/Lo (eight-or-better) hands. Start with `POST /v1/showdown`,
    which takes a finished hand''s cards and money, and returns what each player is paid.


    The service keeps no state, so every request is safe to retry. Amounts are whole numbers of your smallest
    unit, so send $1.50 as 150. Sending `null` for an optional field is the same as leaving it out. An
    unknown field or query parameter is an error. Errors use the format of RFC 9457. The service has no
    authentication, so run it behind a gateway that provides it.

    '
  title: omaha-hilo
  version: 4.0.0
servers:
- url: /
security: []
tags:
- name: Settlement
  description: Run, settle and audit hands.
- name: Cards
  description: Evaluate hands and boards, and calculate equity.
- name: Service
  description: Monitor the service, and read its documentation.
paths:
  /v1/showdown:
    post:
      operationId: settleShowdown
      tags:
      - Settlement
      summary: Settle a showdown
      description: Returns what each player is paid. The service refunds any uncalled bet, builds the
        pots, takes the rake, and divides each pot among the boards, between high and low, and among tied
        players.
      parameters:
      - name: unit
        in: query
        description: With 100, an explanation writes the amount 1350 as 13.50.
        schema:
          type: integer
          enum:
          - 1
          - 100
          default: 1
      - name: money_sign
        in: query
        description: The sign before each amount in an explanation, such as `$`.
        schema:
          type: string
          minLength: 1
          maxLength: 8
      - name: explain
        in: query
        description: Whether to add an `explanation` in plain sentences.
        schema:
          type: boolean
          default: false
      - name: hands
        in: query
        description: Which hands the response shows. `tabled` shows the hands that had to be turned face
          up. `all` shows every live hand, so do not pass that response to players. If two or more players
          are live, `tabled` shows all their hands, and `winners` shows only the hands that won part of
          a contested pot. `none` is the fastest, and cannot be combined with `explain=true`.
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
        description: The body may be up to 256 KiB.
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
          description: 'The result of a hand: what each player is paid, and from which pots.'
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
      summary: Settle a showdown as plain text
      description: Takes the same body as `/v1/showdown`. If the body has no money, the text gives each
        player's share of the pot. Errors are JSON, as on every route.
      parameters:
      - name: unit
        in: query
        description: With 100, an explanation writes the amount 1350 as 13.50.
        schema:
          type: integer
          enum:
          - 1
          - 100
          default: 1
      - name: money_sign
        in: query
        description: The sign before each amount in an explanation, such as `$`.
        schema:
          type: string
          minLength: 1
          maxLength: 8
      - name: hands
        in: query
        description: Which hands the response shows. `tabled` shows the hands that had to be turned face
          up. `all` shows every live hand, so do not pass that response to players. If two or more players
          are live, `tabled` shows all their hands, and `winners` shows only the hands that won part of
          a contested pot.
        schema:
          type: string
          enum:
          - all
          - tabled
          - winners
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The body may be up to 256 KiB.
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
          description: The payouts, a blank line, and the explanation with one sentence per line.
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
      description: Check every result, because the status is 200 even if some showdowns are invalid. An
        invalid showdown gets a `problem` as its result, and does not affect the others.
      parameters:
      - name: unit
        in: query
        description: With 100, an explanation writes the amount 1350 as 13.50.
        schema:
          type: integer
          enum:
          - 1
          - 100
          default: 1
      - name: money_sign
        in: query
        description: The sign before each amount in an explanation, such as `$`.
        schema:
          type: string
          minLength: 1
          maxLength: 8
      - name: explain
        in: query
        description: Whether to add an `explanation` in plain sentences.
        schema:
          type: boolean
          default: false
      - name: hands
        in: query
        description: Which hands the response shows. `tabled` shows the hands that had to be turned face
          up. `all` shows every live hand, so do not pass that response to players. If two or more players
          are live, `tabled` shows all their hands, and `winners` shows only the hands that won part of
          a contested pot. `none` is the fastest, and cannot be combined with `explain=true`.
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
        description: The body may be up to 4 MiB.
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
          description: The results of a batch of showdowns.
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
                          a rake that is no larger than the pots.'
                        errors:
                        - pointer: /rake
                          code: out_of_range
                          detail: '/rake: The rake is 500, but the pots hold 120 after any refund. Send
                            a rake that is no larger than the pots.'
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
      description: Checks every action, and returns whose turn it is and what they may do. For a finished
        hand, it returns who shows and who is paid. The service keeps no state, so send the whole hand
        each time.
      parameters:
      - name: unit
        in: query
        description: With 100, an explanation writes the amount 1350 as 13.50.
        schema:
          type: integer
          enum:
          - 1
          - 100
          default: 1
      - name: money_sign
        in: query
        description: The sign before each amount in an explanation, such as `$`.
        schema:
          type: string
          minLength: 1
          maxLength: 8
      - name: explain
        in: query
        description: Whether to add an `explanation` in plain sentences.
        schema:
          type: boolean
          default: false
      - name: hands
        in: query
        description: Which hands the response shows. `tabled` shows the hands that had to be turned face
          up. `all` shows every live hand, so do not pass that response to players. `none` is the fastest,
          and cannot be combined with `explain=true`.
        schema:
          type: string
          enum:
          - all
          - tabled
          - none
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The body may be up to 256 KiB.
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
          description: The state of a hand after the actions in the request.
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
        description: The body may be up to 256 KiB.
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
          description: The button, the blinds and the players of a table's next hand.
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
      description: Returns a finished hand in the Open Hand History format, which trackers import. By
        default, the history has only the cards that the whole table saw. An unfinished hand gets a `missing`
        error.
      parameters:
      - name: hands
        in: query
        description: Which hole cards the history shows. `tabled` shows the hands that were turned face
          up. `all` shows every hole in the request, so do not pass that history to players.
        schema:
          type: string
          enum:
          - tabled
          - all
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The body may be up to 256 KiB.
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
          description: A hand history in the Open Hand History format.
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
      description: 'Returns a finished hand in PokerStars'' layout, with the same cards as `/v1/history`.
        If `id` is missing or is not all digits, the service generates a hand number. Anything that the
        layout cannot state, such as a kill or a name that contains `: `, gets a `conflict` error.'
      parameters:
      - name: hands
        in: query
        description: Which hole cards the history shows. `tabled` shows the hands that were turned face
          up. `all` shows every hole in the request, so do not pass that history to players.
        schema:
          type: string
          enum:
          - tabled
          - all
          default: tabled
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The body may be up to 256 KiB.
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
          description: The history. It ends in blank lines, so you can join several.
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
      description: 'Checks that each hand was paid correctly, and that its betting and rake were legal.
        The file may have up to 20,000 hands, in any mix of these formats: 888poker, Bovada and Ignition,
        iPoker''s XML, KingsClub, Open Hand History, partypoker, PHH, Poker Now''s log, the PokerStars
        layout (GGPoker''s too), Winamax and the Winning Poker Network.'
      parameters:
      - name: explain
        in: query
        description: Whether to explain the hands whose verdict is `differs` or `rounding`. With `hand`
          or `player`, every settled hand is explained.
        schema:
          type: boolean
          default: false
      - name: hand
        in: query
        description: Report only the hands with this number, and any whose number cannot be read.
        schema:
          type: string
          minLength: 1
      - name: player
        in: query
        description: Report only this player's hands, and any whose players cannot be read. Letter case
          is ignored. For Poker Now, the name or the id alone is enough.
        schema:
          type: string
          minLength: 1
      - name: players
        in: query
        description: Whether to add each player's totals and all-in luck.
        schema:
          type: boolean
          default: false
      - name: text
        in: query
        description: Whether to add each hand's original lines, as `text`.
        schema:
          type: boolean
          default: false
      - name: max_rake_percent
        in: query
        description: The highest rake allowed, as a percentage of the pot, rounded up. If neither this
          nor `max_rake` is sent, the limit is 10%. Where a history states no rake, missing chips count
          as rake up to this percentage or 10%, whichever is higher.
        schema:
          type: number
          minimum: 0
          maximum: 100
      - name: max_rake
        in: query
        description: The highest rake allowed, in the file's money, such as 3.00.
        schema:
          type: number
          minimum: 0
          maximum: 9007199254740991
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The unchanged file, which may be ZIP or gzip, under any content type. The body may
          be up to 8 MiB.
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
          description: The audit of every hand in a file.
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
      description: Returns the best high hand that uses exactly two hole cards and three board cards.
      parameters:
      - name: explain
        in: query
        description: Whether to add an `explanation` in plain sentences.
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The body may be up to 256 KiB.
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
          description: The best high hand that the hole cards make on the board.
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
      description: Works like `POST /v1/high`, with the cards in the query.
      parameters:
      - name: board
        in: query
        description: The board, of 3, 4 or 5 cards.
        required: true
        schema:
          type: string
          maxLength: 200
        examples:
          pair:
            value: 2c 3d 8s Kh Td
      - name: hole
        in: query
        description: The 4, 5 or 6 hole cards, which must all be known.
        required: true
        schema:
          type: string
          maxLength: 200
        examples:
          pair:
            value: As 4s Kc 9h
      - name: explain
        in: query
        description: Whether to add an `explanation` in plain sentences.
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The best high hand that the hole cards make on the board.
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
      description: Returns the best eight-or-better low that uses exactly two hole cards and three board
        cards, or the reason why there is none.
      parameters:
      - name: explain
        in: query
        description: Whether to add an `explanation` in plain sentences.
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The body may be up to 256 KiB.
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
          description: The best low that the hole cards make on the board, or the reason why there is
            none.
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
      description: Works like `POST /v1/low`, with the cards in the query.
      parameters:
      - name: board
        in: query
        description: The board, of 3, 4 or 5 cards.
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
        description: The 4, 5 or 6 hole cards, which must all be known.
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
        description: Whether to add an `explanation` in plain sentences.
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The best low that the hole cards make on the board, or the reason why there is
            none.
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
      summary: Find the nuts on a board
      description: Returns the best possible high and low, with hole cards that make them.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The body may be up to 256 KiB.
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
          description: The best hands that are possible on a board.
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
      summary: Find the nuts on a board, by GET
      description: Works like `POST /v1/board`, with the cards in the query.
      parameters:
      - name: board
        in: query
        description: The board, of 3, 4 or 5 cards.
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
          description: The best hands that are possible on a board.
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
      summary: Calculate equity
      description: Returns the fraction of the pot that each player wins on average. The result is exact
        if every hole is known, unless several boards make over 2,000,000 deals. It is also exact on a
        complete board with one unknown four-card hand, unless its range has weights. Otherwise it is
        sampled.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      requestBody:
        description: The body may be up to 256 KiB.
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
          description: Each player's chances, overall and in each pot and on each board.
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
      description: Returns a random request for `/v1/showdown`. Do not use this shuffle for real stakes.
      parameters:
      - name: players
        in: query
        description: The number of players to deal to.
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
        description: The size of the pot.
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
        description: 'The same seed always gives the same deal. Default: a random deal.'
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
          description: A random hand, which you can send to `/v1/showdown` unchanged.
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
      summary: Check the service's health
      description: Returns 200 as soon as the service can settle hands.
      parameters:
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: The service is running.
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
      description: Returns counts of requests and showdowns, latencies, and the state of the queue of
        heavy requests, summed over all worker processes. Do not expose this route to the public.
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
      description: The document's `servers` entry includes any path prefix that the gateway reports.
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
      description: The document's `servers` entry includes any path prefix that the gateway reports.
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
      summary: Browse the API reference
      description: Shows this document in Swagger UI, which loads nothing from other hosts.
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
      summary: Open the web page
      description: The page settles and explains hands, audits hand histories, and deals practice hands.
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
      description: One error in a request.
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer to the invalid value, such as `/players/0/hole`. It is `/name` for
            a query parameter, and empty for the body as a whole.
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
          description: The kind of error, for programs to test.
        detail:
          type: string
          description: What is wrong and what to send. The wording may change.
        message:
          type: string
          description: An error in the cards or the game, worded for the person who typed the hand.
      required:
      - code
      - detail
      - pointer
    Problem:
      description: The body of every error response, in the format of RFC 9457.
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`.
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          minimum: 400
          maximum: 599
          description: The HTTP status.
          format: int64
        detail:
          type: string
          description: A summary for people. The wording may change.
        errors:
          type: array
          description: Up to 20 errors. The list is empty unless the body or query is invalid.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - detail
      - errors
      - status
      - title
      - type
    Id:
      description: Any text, which is returned unchanged. The integer 7 becomes `"7"`.
      anyOf:
      - type: string
        minLength: 1
        maxLength: 64
      - type: integer
    Cards:
      description: 'Cards in one string or a list: `"As Td"`, `"AsTd"`, `"A♠ 10♦"`, `"SA D10"` or `["As",
        "Td"]`. Write an unknown hole card as `??`.'
      anyOf:
      - type: string
        maxLength: 200
      - type: array
        items:
          type: string
          maxLength: 200
    RakeRule:
      description: A rule that calculates the rake from the pots, after any uncalled bet is refunded.
      type: object
      properties:
        basis_points:
          description: The rate in hundredths of a percent, so 500 is 5%.
          type: integer
          format: int64
          minimum: 0
          maximum: 10000
        cap:
          description: 'The largest rake that is taken. Default: no cap.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rounding:
          description: 'How the rake is rounded to a multiple of `rules.chip`, before the cap applies.
            5% of 150 is 7 with `down`, and 8 with `half_even`. Default: `"down"`.'
          anyOf:
          - type: string
            enum:
            - down
            - half_even
          - enum:
            - null
        no_flop_no_drop:
          description: 'Whether a hand that ends before the flop is free of rake. If this is true and
            all but one player folded, a showdown must send its `board`, or `"board": ""` for no flop.
            Default: `false`.'
          type:
          - boolean
          - 'null'
      required:
      - basis_points
      additionalProperties: false
    Rules:
      description: House rules for odd chips, the rake and multiple boards.
      type: object
      properties:
        chip:
          description: 'The smallest chip. Pots are divided in whole chips, and the first winner gets
            any smaller remainder. With chips of 25, a tie for 135 pays 85 and 50. Default: `1`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 9007199254740991
        odd_chips:
          description: 'The order in which tied players get odd chips. `reverse` is `left_of_button` backwards.
            Default: `"left_of_button"`.'
          anyOf:
          - type: string
            enum:
            - left_of_button
            - reverse
            - lowest_seat
          - enum:
            - null
        low_remainder:
          description: 'Who gets the chips that tied lows cannot share equally. Two lows that share 61
            get 31 and 30. With `high` they get 30 each, and the high gets the other chip. Default: `"low"`.'
          anyOf:
          - type: string
            enum:
            - low
            - high
          - enum:
            - null
        tied_both_ways:
          description: 'How to divide a board''s pot when the same players tie for high and for low. A
            pot of 66 pays two players 33 and 33 with `even`, and 34 and 32 with `by_halves`. Default:
            `"even"`.'
          anyOf:
          - type: string
            enum:
            - even
            - by_halves
          - enum:
            - null
        rake_from:
          description: '`pro_rata` rakes the pots in proportion to their sizes, in whole chips. `main_pot`
            rakes the main pot first, and then each side pot in order. Default: `"pro_rata"`.'
          anyOf:
          - type: string
            enum:
            - pro_rata
            - main_pot
          - enum:
            - null
        boards:
          description: 'With `separate`, each board plays for an equal part of each pot. With `best_of`,
            the best high and the best low on any board split the pot. Default: `"separate"`.'
          anyOf:
          - type: string
            enum:
            - separate
            - best_of
          - enum:
            - null
      additionalProperties: false
    ShowdownPlayer:
      description: A player who was dealt into the hand.
      type: object
      properties:
        id:
          description: 'The player''s id, which the response repeats. Default: the seat number.'
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        seat:
          description: 'The seat number, rising clockwise. Send a seat for every player or for none. Default:
            1, 2, 3… in list order.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        hole:
          description: The 4, 5 or 6 hole cards, the same number for every player. A live player needs
            them for the settlement, unless no one else is live. A hole that is empty or contains `??`
            counts as not sent. Folded and mucked cards are only checked for duplicates.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        status:
          description: '`mucked` means that the player gave up at the showdown. Default: `live`.'
          anyOf:
          - type: string
            enum:
            - live
            - folded
            - mucked
          - enum:
            - null
        contribution:
          description: Everything that the player bet, including blinds, ordinary antes and any uncalled
            bet. If you send any contribution, send one for every player who has not folded.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        dead:
          description: A big-blind ante or dead blind, which goes to the main pot. Leave it out of `contribution`.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
      additionalProperties: false
    Pot:
      description: A main pot or side pot, and the players who can win it.
      type: object
      properties:
        amount:
          description: The size of the pot before rake.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        eligible:
          description: The ids of the players in this pot. A player who has folded never wins it.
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
      description: 'The cards and money of a finished hand.


        Send the money in at most one form: `pot`, `pots`, or each player''s `contribution` with any

        `dead` and `added`. If two or more players are live, send their holes and complete boards.'
      type: object
      properties:
        id:
          description: Your own id for the hand, which the response repeats.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        game:
          description: 'The game: Omaha Hi/Lo eight-or-better, or `omaha` for high only. Default: `"omaha-hi-lo"`.'
          anyOf:
          - type: string
            enum:
            - omaha-hi-lo
            - omaha
          - enum:
            - null
        board:
          description: The board, of up to 5 cards. The settlement needs all 5, unless only one player
            is live.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        boards:
          description: The boards of a hand that has several, instead of `board`. Two boards may share
            nothing, the flop, or the flop and the turn.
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
          description: 'The amount that the house takes from the pots. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake_rule:
          description: A rule to use instead of a fixed `rake`.
          anyOf:
          - $ref: '#/components/schemas/RakeRule'
          - enum:
            - null
        rules:
          description: The house rules.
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
          description: A single pot, contested by every player who has not folded.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        pots:
          description: Your own pots, with the main pot first.
          anyOf:
          - type: array
            minItems: 1
            maxItems: 20
            items:
              $ref: '#/components/schemas/Pot'
          - enum:
            - null
        added:
          description: House money for the main pot. It cannot be combined with `pot` or `pots`.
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
      description: 'A low: five different ranks from ace to eight, using two hole cards and three board
        cards.'
      type: object
      properties:
        description:
          type: string
          description: The hand's name, such as `Pair of kings` or `8-4-3-2-A`.
        strength:
          type: integer
          minimum: 1
          maximum: 56
          description: 'A higher number wins: 1 is 8-7-6-5-4, and 56 is 5-4-3-2-A.'
          format: int64
        cards:
          type: array
          minItems: 5
          maxItems: 5
          description: The five cards, with the most significant first.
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
      description: A high hand, using two hole cards and three board cards.
      type: object
      properties:
        description:
          type: string
          description: The hand's name, such as `Pair of kings` or `8-4-3-2-A`.
        strength:
          type: integer
          minimum: 1
          maximum: 7462
          description: 'A higher number wins: 1 is 7-5-4-3-2, and 7,462 is a royal flush.'
          format: int64
        cards:
          type: array
          minItems: 5
          maxItems: 5
          description: The five cards, with the most significant first.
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
      description: A player's best high and best low on one board.
      type: object
      properties:
        low:
          description: The best low, or null if there is none.
          anyOf:
          - $ref: '#/components/schemas/LowHand'
          - enum:
            - null
        no_low_reason:
          description: Why there is no low. `board` means that the board has fewer than three low ranks,
            `hole` that the hole has fewer than two, and `counterfeited` that every possible low has a
            pair. It is null if there is a low, and in high-only Omaha.
          anyOf:
          - type: string
            enum:
            - board
            - hole
            - counterfeited
          - enum:
            - null
        high:
          description: The best high hand.
          $ref: '#/components/schemas/HighHand'
      required:
      - high
      - low
      - no_low_reason
    Outcome:
      description: One player's result.
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        payout:
          type: integer
          minimum: 0
          description: The amount to pay the player, which is `won` plus `refund`.
          format: int64
        won:
          type: integer
          minimum: 0
          description: The amount that the player won from the pots.
          format: int64
        refund:
          type: integer
          minimum: 0
          description: The player's uncalled bet, which is returned.
          format: int64
        net:
          type:
          - integer
          - 'null'
          description: '`payout` minus what the player put in. It is null if no contributions were sent.'
          format: int64
        rake:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The player's part of the rake, in proportion to their chips in the pots. It is
            null if no contributions were sent.
          format: int64
        scooped:
          type: boolean
          description: Whether the player won all of every pot that they contested. A pot that was won
            uncontested is not a scoop.
        quartered:
          type: boolean
          description: Whether the player's shares add up to exactly 1/4 of what one board pays from one
            pot.
        hands:
          type: array
          description: The player's hand on each board. The list is empty if it is not shown.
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
          description: The winner's id.
        board:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The index of the board, from 0. It is null if no single board decided the award.
          format: int64
        side:
          type: string
          enum:
          - high
          - low
          - uncontested
          description: How the award was won.
        share:
          type: string
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The exact fraction of the pot, such as `1/4` or `1`.
        amount:
          type: integer
          minimum: 0
          description: The amount paid, after rake and including any odd chip.
          format: int64
      required:
      - amount
      - board
      - player
      - share
      - side
    SettledPot:
      description: A pot and its winners. The awards and the rake add up to the pot's amount.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          description: The size of the pot before rake.
          format: int64
        rake:
          type: integer
          minimum: 0
          description: The rake taken from this pot.
          format: int64
        eligible:
          type: array
          description: The ids of the players who were in this pot.
          items:
            type: string
        awards:
          type: array
          description: The awards, ordered by board, then high before low, then by `rules.odd_chips`.
          items:
            $ref: '#/components/schemas/Award'
      required:
      - amount
      - awards
      - eligible
      - rake
    Totals:
      description: The hand's totals, which always satisfy `in = won + refunded + rake`.
      type: object
      properties:
        won:
          type: integer
          minimum: 0
          description: The total won from the pots.
          format: int64
        refunded:
          type: integer
          minimum: 0
          description: The uncalled bet that was returned.
          format: int64
        rake:
          type: integer
          minimum: 0
          description: The total rake.
          format: int64
        in:
          type: integer
          minimum: 0
          description: The total put in.
          format: int64
      required:
      - in
      - rake
      - refunded
      - won
    Settlement:
      description: 'The result of a hand: what each player is paid, and from which pots.'
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
          description: The request's `id`, or null if it had none.
        players:
          type: array
          description: Each player's result, in request order.
          items:
            $ref: '#/components/schemas/Outcome'
        pots:
          type: array
          description: The pots, with the main pot first.
          items:
            $ref: '#/components/schemas/SettledPot'
        totals:
          description: The hand's totals.
          $ref: '#/components/schemas/Totals'
        explanation:
          type: array
          description: The settlement in plain sentences. It is present only with `?explain=true`.
          items:
            type: string
      required:
      - id
      - players
      - pots
      - totals
    BatchRequest:
      description: Several showdowns, which are settled independently.
      type: object
      properties:
        showdowns:
          description: Requests for `/v1/showdown`. An invalid item gets a `problem` as its result.
          type: array
          minItems: 1
          maxItems: 1000
          items:
            $ref: '#/components/schemas/ShowdownRequest'
      required:
      - showdowns
      additionalProperties: false
    BatchResult:
      description: The result of one showdown in a batch, which is either a `settlement` or a `problem`.
      type: object
      properties:
        settlement:
          description: A valid showdown's result.
          $ref: '#/components/schemas/Settlement'
        problem:
          description: An invalid showdown's errors, with pointers relative to that showdown.
          $ref: '#/components/schemas/Problem'
    BatchAnswer:
      description: The results of a batch of showdowns.
      type: object
      properties:
        results:
          type: array
          description: One result for each showdown, in request order.
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - results
    Post:
      description: A forced bet. If no post is a small or big blind, the usual players post both blinds.
      type: object
      properties:
        player:
          description: The player's id.
          $ref: '#/components/schemas/Id'
        kind:
          description: A `big_blind` without a `small_blind` means that the small blind is dead. An `entry`
            is a live big blind from a new or returning player. A `dead` post goes to the main pot and
            is not a bet. The betting starts left of the last `straddle`. A `kill` replaces the big blind
            in every bet size, so limits of 4 and 8 become 8 and 16.
          type: string
          enum:
          - small_blind
          - big_blind
          - entry
          - dead
          - straddle
          - kill
        amount:
          description: The size of the post, which for a live post is the player's total for the round.
            A blind or an entry is always the table's stake. By default, `dead` is the small blind, a
            straddle is twice the largest earlier live post, and a kill is twice the big blind.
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
      description: Rules for the pot limit before the flop. They change a raise's `max`, but never `pot`.
      type: object
      properties:
        blinds:
          description: '`full` counts a short live post or a dead small blind as fully paid. Default:
            `"as_posted"`.'
          anyOf:
          - type: string
            enum:
            - as_posted
            - full
          - enum:
            - null
        antes:
          description: '`ignored` leaves the antes and the big-blind ante out of the pot limit. Default:
            `"counted"`.'
          anyOf:
          - type: string
            enum:
            - counted
            - ignored
          - enum:
            - null
      additionalProperties: false
    ReplayPlayer:
      description: A player who is dealt into the hand.
      type: object
      properties:
        id:
          description: 'The player''s id, which the response repeats. Default: the seat number.'
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        seat:
          description: 'The seat number, rising clockwise. Send a seat for every player or for none. Default:
            1, 2, 3… in list order.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        hole:
          description: The 4, 5 or 6 hole cards, the same number for every player. A live player needs
            them for the settlement, unless no one else is live. A hole that is empty or contains `??`
            counts as not sent. Folded and mucked cards are only checked for duplicates.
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
      description: One action by one player.
      type: object
      properties:
        player:
          description: The player's id.
          $ref: '#/components/schemas/Id'
        action:
          description: '`all_in` is a call, bet or raise, depending on the player''s stack. `show` and
            `muck` are optional, and are allowed only after the betting is over.'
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
          description: 'The player''s total for the round, so a raise from 2 to 7 has `"to": 7`. A bet
            or raise requires it, and no other action may have it.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        amount:
          description: The chips that a call adds. If sent, it must match the `amount` in `legal`.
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
          description: Your own id for the hand, which the response repeats.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        game:
          description: 'The game: Omaha Hi/Lo eight-or-better, or `omaha` for high only. Default: `"omaha-hi-lo"`.'
          anyOf:
          - type: string
            enum:
            - omaha-hi-lo
            - omaha
          - enum:
            - null
        board:
          description: The board, of up to 5 cards. The settlement needs all 5, unless only one player
            is live.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        boards:
          description: The boards of a hand that has several, instead of `board`. Two boards may share
            nothing, the flop, or the flop and the turn.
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
          description: 'The amount that the house takes from the pots. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake_rule:
          description: A rule to use instead of a fixed `rake`.
          anyOf:
          - $ref: '#/components/schemas/RakeRule'
          - enum:
            - null
        rules:
          description: The house rules.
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
          description: The small blind, which cannot exceed the big blind.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        big_blind:
          description: The big blind, which is also the small bet in fixed limit.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
        ante:
          description: 'The ante that every player pays before the blinds. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        big_blind_ante:
          description: 'Dead money that the big blind pays after all posts. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        max_bets:
          description: 'The cap on bets and raises in a fixed-limit round, counting the big blind as one.
            Pot limit and no limit have no cap. Default: `4`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 9007199254740991
        posts:
          description: The forced bets, in the order in which they are paid.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 30
            items:
              $ref: '#/components/schemas/Post'
          - enum:
            - null
        bomb_pot:
          description: An amount that every player pays with the ante. A bomb pot has no blinds, posts
            or big-blind ante, and its betting starts on the flop.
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
          description: Rules for the pot limit.
          anyOf:
          - $ref: '#/components/schemas/PreflopPot'
          - enum:
            - null
        pause_at_all_in:
          description: 'Whether to stop at the stage `showdown`, with the hands tabled, if the betting
            ends with two or more live hands and cards to come. To continue, send the hand without this
            field. Default: `false`.'
          type:
          - boolean
          - 'null'
        show_all_ins:
          description: 'Whether to table every live hand when a player is all-in, even on the river, as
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
      description: An action that the player in `to_act` may take.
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
          description: The chips that a call adds.
          format: int64
        min:
          type: integer
          minimum: 0
          description: The smallest legal `to` for a bet or raise.
          format: int64
        max:
          type: integer
          minimum: 0
          description: The largest legal `to` for a bet or raise.
          format: int64
      required:
      - action
    Seat:
      description: A player's chips and status at this point in the hand.
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        stack:
          type: integer
          minimum: 0
          description: The chips that the player has left, before any payout.
          format: int64
        bet:
          type: integer
          minimum: 0
          description: The player's bet in this round. It is 0 once the betting is over.
          format: int64
        contribution:
          type: integer
          minimum: 0
          description: The total of the player's antes, live posts and bets.
          format: int64
        dead:
          type: integer
          minimum: 0
          description: The player's dead posts and big-blind ante, apart from `contribution`.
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
          description: Whether the player has no chips left.
        tabled:
          type:
          - array
          - 'null'
          minItems: 4
          maxItems: 6
          description: The hole cards, if the player had to show them or chose to. Otherwise it is null,
            as it always is with `?hands=none`.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        final_stack:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The player's stack for the next hand. It is null until the hand is finished.
          format: int64
        eliminated_by:
          type:
          - array
          - 'null'
          description: The ids of the opponents who won the high of this player's last pot on any board,
            or won that pot uncontested. It is null unless `final_stack` is 0.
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
      description: The state of a hand after the actions in the request.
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
          description: The current street, or what follows the betting. `showdown` means that the betting
            is over but cards are missing, or that `pause_at_all_in` has stopped the hand.
        pot:
          type: integer
          minimum: 0
          description: All the chips put in so far, including this round's bets.
          format: int64
        pots:
          type: array
          description: The pots before rake. During the betting they leave out the players' current `bet`s.
          items:
            $ref: '#/components/schemas/Pot'
        boards:
          type: array
          description: The cards dealt so far on each board that the request has.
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
          description: The big blind's seat, or null in a bomb pot.
          format: int64
        to_act:
          type:
          - string
          - 'null'
          description: The id of the player to act, or null after the betting.
        legal:
          type: array
          description: 'The legal actions: fold, check or call, bet or raise.'
          items:
            $ref: '#/components/schemas/LegalAction'
        players:
          type: array
          description: The players, in request order.
          items:
            $ref: '#/components/schemas/Seat'
        last_street:
          description: The last street on which anyone acted, or the hand's first street if no one did.
            It is null until the betting is over.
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
          description: The ids of the players at the showdown, in the order they show.
          items:
            type: string
        settlement:
          description: The result, or null until `finished`.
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
          description: The player's seat number, rising clockwise.
          type: integer
          format: int64
          minimum: 0
          maximum: 99
        post_to_enter:
          description: 'Whether a player who owes blinds posts them now, instead of waiting for the big
            blind. Default: `false`.'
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
          description: The players. Leave out anyone who has left, has no chips or is sitting out.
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
          description: 'Whether this is a tournament, where no one owes blinds. Default: `false`.'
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
          description: An `entry` is a live big blind from a new or returning player, and `dead` is a
            missed small blind.
      required:
      - kind
      - player
    Blinds:
      description: The button, the blinds and the players of a table's next hand.
      type: object
      properties:
        button:
          type: integer
          minimum: 0
          description: The button's seat, which may be empty. Send it to `/v1/replay`.
          format: int64
        posts:
          type: array
          description: The blinds to post. Send them to `/v1/replay`.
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
      description: Details for the history's header, such as the table, the time and the currency.
      type: object
      properties:
        site:
          description: 'The site''s name. A text history leaves it out. Default: `omaha-hilo`.'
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
          description: 'The number of seats at the table. Default: the highest seat of a player or the
            button.'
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
          description: The ISO 4217 currency code. Without it, amounts are chips.
          type:
          - string
          - 'null'
          pattern: ^[A-Z]{3}$
        unit:
          description: Send 100 if the request's amounts are cents, so that 1350 is written as 13.50.
            It is required with `currency`, and otherwise defaults to 1.
          anyOf:
          - type: integer
            enum:
            - 1
            - 100
          - enum:
            - null
        tournament:
          description: The tournament's number. `tournament_name`, `buy_in`, `fee`, `starting_stack` and
            `level` all require it.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        tournament_name:
          description: The tournament's name. A text history leaves it out.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        buy_in:
          description: 'The buy-in, in hundredths of `currency` whatever `unit` is. Default: 0.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        fee:
          description: 'The house''s fee on top of `buy_in`, also in hundredths. Default: 0.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        starting_stack:
          description: 'Each entrant''s first stack. A text history leaves it out. Default: 0.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        level:
          description: 'The blind level, which only a text history has. Default: 1.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 999
        viewer:
          description: The id of a player whose own hole cards the history should include.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
      additionalProperties: false
    HistoryRequest:
      description: 'A finished hand, in the form that `/v1/replay` takes.


        The hand''s `id` becomes the game number, and the players'' ids become their names.'
      type: object
      properties:
        id:
          description: Your own id for the hand, which the response repeats.
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        game:
          description: 'The game: Omaha Hi/Lo eight-or-better, or `omaha` for high only. Default: `"omaha-hi-lo"`.'
          anyOf:
          - type: string
            enum:
            - omaha-hi-lo
            - omaha
          - enum:
            - null
        board:
          description: The board, of up to 5 cards. The settlement needs all 5, unless only one player
            is live.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        boards:
          description: The boards of a hand that has several, instead of `board`. Two boards may share
            nothing, the flop, or the flop and the turn.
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
          description: 'The amount that the house takes from the pots. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake_rule:
          description: A rule to use instead of a fixed `rake`.
          anyOf:
          - $ref: '#/components/schemas/RakeRule'
          - enum:
            - null
        rules:
          description: The house rules.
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
          description: The small blind, which cannot exceed the big blind.
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
        big_blind:
          description: The big blind, which is also the small bet in fixed limit.
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
        ante:
          description: 'The ante that every player pays before the blinds. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        big_blind_ante:
          description: 'Dead money that the big blind pays after all posts. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        max_bets:
          description: 'The cap on bets and raises in a fixed-limit round, counting the big blind as one.
            Pot limit and no limit have no cap. Default: `4`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1
          maximum: 9007199254740991
        posts:
          description: The forced bets, in the order in which they are paid.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 30
            items:
              $ref: '#/components/schemas/Post'
          - enum:
            - null
        bomb_pot:
          description: An amount that every player pays with the ante. A bomb pot has no blinds, posts
            or big-blind ante, and its betting starts on the flop.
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
          description: Rules for the pot limit.
          anyOf:
          - $ref: '#/components/schemas/PreflopPot'
          - enum:
            - null
        pause_at_all_in:
          description: 'Whether to stop at the stage `showdown`, with the hands tabled, if the betting
            ends with two or more live hands and cards to come. To continue, send the hand without this
            field. Default: `false`.'
          type:
          - boolean
          - 'null'
        show_all_ins:
          description: 'Whether to table every live hand when a player is all-in, even on the river, as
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
          description: Details for the header.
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
      description: A placeholder for how fast the blinds rise, which the format requires.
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
      description: The hand's tournament. Fields that the request does not supply have placeholder values.
      type: object
      properties:
        tournament_number:
          type: string
          description: The request's `record.tournament`.
        name:
          type: string
          description: The request's `record.tournament_name`, or an empty string.
        start_date_utc:
          type: string
          description: The start of this hand, as a placeholder for the tournament's.
        currency:
          type: string
          description: The request's `record.currency`, or `XPM` for play money.
        buyin_amount:
          type: number
          minimum: 0.0
          description: The request's `record.buy_in`, so 1050 becomes 10.50.
        fee_amount:
          type: number
          minimum: 0.0
          description: The request's `record.fee`, so 150 becomes 1.50.
        bounty_fee_amount:
          type: number
          minimum: 0.0
          description: Always 0.
        initial_stack:
          type: integer
          minimum: 0
          description: The request's `record.starting_stack`, in whole chips.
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
          description: '`FL` is fixed limit, `PL` is pot limit, and `NL` is no limit.'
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
          description: The number that identifies the player in actions and wins.
          format: int64
        seat:
          type: integer
          minimum: 0
          description: The player's seat number.
          format: int64
        name:
          type: string
          description: The player's id in the request.
        starting_stack:
          type: number
          minimum: 0.0
          description: The player's stack before antes and blinds.
      required:
      - id
      - name
      - seat
      - starting_stack
    OhhAction:
      description: A post, a betting action, or the dealing or showing of cards.
      type: object
      properties:
        action_number:
          type: integer
          minimum: 1
          description: The action's position in the whole hand, from 1.
          format: int64
        player_id:
          type: integer
          minimum: 0
          description: The player's `id`. House money has none.
          format: int64
        action:
          type: string
          description: The format's name for the action, such as `Post BB` or `Raise`.
        amount:
          type: number
          minimum: 0.0
          description: The chips that the action adds to the pot, even for a raise.
        is_allin:
          type: boolean
          description: Whether the action leaves the player with no chips.
        cards:
          type: array
          description: The cards that are dealt or shown.
          items:
            type: string
      required:
      - action
      - action_number
      - amount
      - is_allin
    OhhRound:
      description: One street. With several boards, a street appears again for each further board.
      type: object
      properties:
        id:
          type: integer
          minimum: 0
          description: The round's position in the hand, from 0.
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
          description: The street's actions, in order.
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
          description: The winner's `id`.
          format: int64
        win_amount:
          type: number
          minimum: 0.0
          description: The amount won, after rake.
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
          description: The pot's position, from 0 for the main pot.
          format: int64
        amount:
          type: number
          minimum: 0.0
          description: The size of the pot before rake.
        rake:
          type: number
          minimum: 0.0
          description: The rake taken from this pot.
        jackpot:
          type: number
          minimum: 0.0
          description: Always 0.
        player_wins:
          type: array
          description: The pot's winners.
          items:
            $ref: '#/components/schemas/OhhWin'
      required:
      - amount
      - jackpot
      - number
      - player_wins
      - rake
    OhhAllInPost:
      description: A straddle or kill by a player who was put all-in by the forced bets.
      type: object
      properties:
        player_id:
          type: integer
          minimum: 0
          description: The player's `id`.
          format: int64
        amount:
          type: number
          minimum: 0.0
          description: The full size of the post, even if the player could not pay it.
      required:
      - amount
      - player_id
    OhhExtension:
      description: Facts that the format cannot state. Only this service's audit reads them.
      type: object
      properties:
        kill:
          type: number
          minimum: 0.0
          description: The kill, which replaces the big blind in bet sizes.
        all_in_posts:
          type: array
          description: The all-in posts, by seat.
          items:
            $ref: '#/components/schemas/OhhAllInPost'
        chip:
          type: number
          minimum: 0.0
          description: The smallest chip, in the history's unit.
        odd_chips:
          type: string
          enum:
          - left_of_button
          - reverse
          - lowest_seat
          description: The request's `rules.odd_chips`.
        low_remainder:
          type: string
          enum:
          - low
          - high
          description: The request's `rules.low_remainder`.
        tied_both_ways:
          type: string
          enum:
          - even
          - by_halves
          description: The request's `rules.tied_both_ways`.
        rake_from:
          type: string
          enum:
          - pro_rata
          - main_pot
          description: The request's `rules.rake_from`.
        boards:
          type: string
          enum:
          - separate
          - best_of
          description: The request's `rules.boards`.
    OhhHand:
      description: One hand in the Open Hand History format. Amounts are exact decimals.
      type: object
      properties:
        spec_version:
          type: string
          description: The version of the Open Hand History specification.
        site_name:
          type: string
          description: The request's `record.site`.
        network_name:
          type: string
          description: The same as `site_name`.
        internal_version:
          type: string
          description: The version of this service.
        tournament:
          type: boolean
          description: Whether the request has `record.tournament`.
        tournament_info:
          description: The tournament, if any.
          $ref: '#/components/schemas/OhhTournament'
        game_number:
          type: string
          description: The request's `id`, or else a number derived from the hand.
        start_date_utc:
          type: string
          description: The request's `record.started`, in UTC.
        table_name:
          type: string
          description: The request's `record.table`.
        table_size:
          type: integer
          minimum: 0
          description: The number of seats at the table.
          format: int64
        game_type:
          type: string
          description: '`OmahaHiLo`, or `Omaha` for high only.'
        bet_limit:
          description: The betting structure.
          $ref: '#/components/schemas/OhhLimit'
        currency:
          type: string
          description: The request's `record.currency`, or `XPM` for chips.
        dealer_seat:
          type: integer
          minimum: 0
          description: The button's seat.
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
          description: The ante that each player pays, including any bomb pot.
        hero_player_id:
          type: integer
          minimum: 0
          description: The `id` of the player in `record.viewer`.
          format: int64
        flags:
          type: array
          description: The list has `Run_It_Twice` if there are several boards.
          items:
            type: string
        players:
          type: array
          description: The players, in seat order.
          items:
            $ref: '#/components/schemas/OhhPlayer'
        rounds:
          type: array
          description: The streets, in order.
          items:
            $ref: '#/components/schemas/OhhRound'
        pots:
          type: array
          description: The pots, with the main pot first.
          items:
            $ref: '#/components/schemas/OhhPot'
        omaha_hilo:
          description: Extra facts, if any are needed.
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
      description: A hand history in the Open Hand History format.
      type: object
      properties:
        ohh:
          description: The hand.
          $ref: '#/components/schemas/OhhHand'
      required:
      - ohh
    AuditSummary:
      description: The number of hands that got each verdict.
      type: object
      properties:
        hands:
          type: integer
          minimum: 0
          description: The number of hands in the response.
          format: int64
        agrees:
          type: integer
          minimum: 0
          description: Hands in which every player was paid exactly what they are owed.
          format: int64
        rounding:
          type: integer
          minimum: 0
          description: Hands with the right total and winners, but shares slightly off.
          format: int64
        differs:
          type: integer
          minimum: 0
          description: Hands with a wrong payout, unbalanced money or an impossible deal.
          format: int64
        unknown:
          type: integer
          minimum: 0
          description: Hands that are too incomplete or unreadable for a verdict.
          format: int64
        skipped:
          type: integer
          minimum: 0
          description: Hands of other games. Unbalanced Hold'em counts as `differs`.
          format: int64
        irregular:
          type: integer
          minimum: 0
          description: Hands with an irregularity. Each also counts under its verdict.
          format: int64
        totalled:
          type: integer
          minimum: 0
          description: The hands in the totals, which leave out copies and hands whose money is unknown.
            It is present only with `?players=true`.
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
      description: What a player was paid from the pots and is owed, apart from refunds and cash-outs.
      type: object
      properties:
        player:
          type: string
          description: The player's name in the history.
        seat:
          type: integer
          minimum: 0
          description: The player's seat number.
          format: int64
        paid:
          type: integer
          description: The amount paid. It is negative if even an uncalled bet went to someone else.
          format: int64
        owed:
          type: integer
          minimum: 0
          description: The amount owed, which is `won` when `showdown` is settled.
          format: int64
      required:
      - owed
      - paid
      - player
      - seat
    AuditedPlayer:
      description: The result of a player who was dealt in, or who made or received a side payment.
      type: object
      properties:
        player:
          type: string
          description: The player's name in the history.
        seat:
          type: integer
          minimum: 0
          description: The player's seat number in the history.
          format: int64
        id:
          type:
          - string
          - 'null'
          description: The player's id in `showdown`, where seats may differ.
        stack:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The player's stack before the hand, if it is stated.
          format: int64
        put_in:
          type: integer
          minimum: 0
          description: The player's posts and bets, minus any refund.
          format: int64
        net:
          type: integer
          description: The player's actual gain, including any cash-out, insurance and side payments.
          format: int64
        cash_out:
          type:
          - integer
          - 'null'
          description: The amount that the player took instead of a part of the pot, if any.
          format: int64
        expected_net:
          type: number
          description: '`net`, but with exact expected winnings if the hand has `all_in`. It is present
            only with `?players=true`.'
        known_as:
          type:
          - string
          - 'null'
          description: The player's name in the totals, or null if the player has no total. It is present
            only with `?players=true`.
        key:
          type:
          - string
          - 'null'
          description: A value that is the same in all of a player's hands, even if `known_as` changes.
            It is present only with `?players=true`.
        rake:
          type: integer
          minimum: 0
          description: The player's part of the rake. It is present only with `?players=true`.
          format: int64
        saw_showdown:
          type: boolean
          description: Whether the hand counts in `showdowns`. It is present only with `?players=true`.
        scooped:
          type: boolean
          description: Whether the hand counts in `scoops`. It is present only with `?players=true`.
        quartered:
          type: boolean
          description: Whether the hand counts in `quartered`. It is present only with `?players=true`.
      required:
      - cash_out
      - id
      - net
      - player
      - put_in
      - seat
      - stack
    Irregularity:
      description: Something in a hand that no card room allows, such as a raise over the pot limit.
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
          description: The kind of irregularity, for programs to test.
        line:
          type:
          - integer
          - 'null'
          minimum: 1
          description: The line number in the file, if there is one.
          format: int64
        player:
          type:
          - string
          - 'null'
          description: The name of the player concerned, if any.
        detail:
          type: string
          description: What happened and what was legal, in the file's money.
      required:
      - code
      - detail
      - line
      - player
    TextLine:
      description: One line of a hand's original text.
      type: object
      properties:
        line:
          type: integer
          minimum: 1
          description: The line number in the file.
          format: int64
        text:
          type: string
          description: The text of the line.
      required:
      - line
      - text
    AuditedHand:
      description: The audit of one hand. A field is null if its value is unknown or does not apply.
      type: object
      properties:
        file:
          type:
          - string
          - 'null'
          description: The name of the hand's file within a ZIP archive.
        hand:
          type:
          - string
          - 'null'
          description: The site's number for the hand.
        line:
          type: integer
          minimum: 1
          description: The line number at which the hand starts.
          format: int64
        format:
          type:
          - string
          - 'null'
          description: 'The hand''s format: `888`, `bovada`, `ipoker`, `kingsclub`, `ohh`, `partypoker`,
            `phh`, `pokernow`, `pokerstars`, `winamax` or `winning`.'
        table:
          type:
          - string
          - 'null'
          description: The table's name.
        time:
          type:
          - string
          - 'null'
          description: The hand's time, as the history writes it.
        verdict:
          type: string
          enum:
          - agrees
          - rounding
          - differs
          - unknown
          - skipped
          description: The verdict on the payout. `AuditSummary` defines each.
        reason:
          description: The cause of `differs`, `unknown` or `skipped`.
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
          description: The verdict explained for people, with amounts in the file's money.
        currency:
          type:
          - string
          - 'null'
          description: The ISO 4217 code that the history states or its sign implies, or null for chips.
        unit:
          type:
          - integer
          - 'null'
          minimum: 1
          description: 100 if the amounts are in cents, and 1 if they are in whole units.
          format: int64
        money_sign:
          type: string
          description: Any sign, such as `$`, that the sentences put before amounts.
        rake:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The total of all fees taken from the pot.
          format: int64
        payouts:
          type: array
          description: The players who were paid or are owed chips, by seat.
          items:
            $ref: '#/components/schemas/AuditPayout'
        players:
          type: array
          description: The players, by seat. The list is empty if the money cannot be read.
          items:
            $ref: '#/components/schemas/AuditedPlayer'
        betting:
          type: string
          enum:
          - legal
          - irregular
          - unchecked
          description: Whether the betting was legal. It is `unchecked` if facts such as the stacks are
            missing.
        irregularities:
          type: array
          description: The irregularities. Only the first betting error is listed.
          items:
            $ref: '#/components/schemas/Irregularity'
        showdown:
          description: A `/v1/showdown` request whose result gives each `owed`.
          anyOf:
          - $ref: '#/components/schemas/ShowdownRequest'
          - enum:
            - null
        started:
          type:
          - string
          - 'null'
          description: '`time` in the form `2026-03-14T20:05:11`, in the history''s own time zone. It
            is present only with `?players=true`.'
        played_for:
          description: The kind of money. Each kind has separate totals. It is present only with `?players=true`.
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
          description: Whether the hand counts in `omaha_hands`. It is present only with `?players=true`.
        all_in:
          description: The street on which all betting ended, if that was before the river and two or
            more hands remained, all of them known. It is present only with `?players=true`.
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
          description: A value shared by all copies of this hand, in any file or format, within a release.
            It is present only with `?players=true`.
        explanation:
          type: array
          description: The settlement in plain sentences. It is present only with `?explain=true`.
          items:
            type: string
        text:
          type: array
          description: The hand's lines, without blank ones. It is present only with `?text=true`.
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
      description: A file in an archive that was skipped, because it is not a history or cannot be unpacked.
      type: object
      properties:
        file:
          type: string
          description: The file's name.
        detail:
          type: string
          description: Why the file was skipped.
      required:
      - detail
      - file
    PlayerTotal:
      description: One player's totals in one kind of money, over every hand whose money can be read.
      type: object
      properties:
        player:
          type: string
          description: The player's latest name. If a site names players by position, only `[ME]` has
            a total.
        currency:
          type:
          - string
          - 'null'
          description: The ISO 4217 code that the history states or its sign implies, or null for chips.
        unit:
          type: integer
          minimum: 1
          description: 100 if the amounts are in cents, and 1 if they are in whole units.
          format: int64
        tournament:
          type: boolean
          description: Whether the amounts are tournament chips.
        hands:
          type: integer
          minimum: 0
          description: The hands that the player was dealt. Copies of a hand count once.
          format: int64
        omaha_hands:
          type: integer
          minimum: 0
          description: The Omaha hands in `hands`. Only they count for luck and showdowns.
          format: int64
        net:
          type: integer
          description: The player's total gain, which is negative for a loss.
          format: int64
        expected_net:
          type: number
          description: '`net` without the luck of all-ins.'
        rake:
          type: integer
          minimum: 0
          description: The player's part of the rake, in proportion to their chips in the pots.
          format: int64
        showdowns:
          type: integer
          minimum: 0
          description: The Omaha hands in which the player and an opponent stayed to the end.
          format: int64
        scoops:
          type: integer
          minimum: 0
          description: The showdowns in which the player won all of every pot that they were in, even
            if no loser showed.
          format: int64
        quartered:
          type: integer
          minimum: 0
          description: The showdowns in which the player won exactly 1/4 of a board's pot.
          format: int64
        all_ins:
          type: integer
          minimum: 0
          description: The player's showdowns in hands that have `all_in`.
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
      description: The audit of every hand in a file.
      type: object
      properties:
        format:
          type: string
          description: 'The format of the first hand: `888`, `bovada`, `ipoker`, `kingsclub`, `ohh`, `partypoker`,
            `phh`, `pokernow`, `pokerstars`, `winamax` or `winning`.'
        summary:
          description: The number of hands with each verdict.
          $ref: '#/components/schemas/AuditSummary'
        hands:
          type: array
          description: The hands, in file order.
          items:
            $ref: '#/components/schemas/AuditedHand'
        passed_over:
          type: array
          description: The files in a ZIP archive that were skipped.
          items:
            $ref: '#/components/schemas/PassedOver'
        players:
          type: array
          description: Each player's totals, with the largest `net` first. It is present only with `?players=true`.
          items:
            $ref: '#/components/schemas/PlayerTotal'
      required:
      - format
      - hands
      - passed_over
      - summary
    HandRequest:
      description: One player's hole cards, and the board.
      type: object
      properties:
        board:
          description: The board, of 3, 4 or 5 cards.
          $ref: '#/components/schemas/Cards'
        hole:
          description: The 4, 5 or 6 hole cards, which must all be known.
          $ref: '#/components/schemas/Cards'
      required:
      - board
      - hole
      additionalProperties: false
    HighAnswer:
      description: The best high hand that the hole cards make on the board.
      type: object
      properties:
        high:
          description: The best high hand.
          $ref: '#/components/schemas/HighHand'
        explanation:
          type: array
          description: The reasoning in plain sentences. It is present only with `?explain=true`.
          items:
            type: string
      required:
      - high
    LowAnswer:
      description: The best low that the hole cards make on the board, or the reason why there is none.
      type: object
      properties:
        low:
          description: The best low, or null if there is none.
          anyOf:
          - $ref: '#/components/schemas/LowHand'
          - enum:
            - null
        no_low_reason:
          description: Why there is no low. `board` means that the board has fewer than three low ranks,
            `hole` that the hole has fewer than two, and `counterfeited` that every possible low has a
            pair. It is null if there is a low, and in high-only Omaha.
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
          description: The reasoning in plain sentences. It is present only with `?explain=true`.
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
          description: The board, of 3, 4 or 5 cards.
          $ref: '#/components/schemas/Cards'
      required:
      - board
      additionalProperties: false
    BoardAnswer:
      description: The best hands that are possible on a board.
      type: object
      properties:
        board:
          type: array
          minItems: 3
          maxItems: 5
          description: The board's cards in standard notation, such as `Td`.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        low_possible:
          type: boolean
          description: Whether the board has at least three different low ranks.
        low_ranks:
          type: array
          description: The board's different ranks from ace to eight, lowest first.
          items:
            type: string
        nut_low:
          description: The best possible low, or null if none.
          anyOf:
          - $ref: '#/components/schemas/LowHand'
          - enum:
            - null
        nut_high:
          description: The best possible high hand.
          $ref: '#/components/schemas/HighHand'
      required:
      - board
      - low_possible
      - low_ranks
      - nut_high
      - nut_low
    EquityPlayer:
      description: A player in an equity calculation. A live player needs either a `hole` or a `range`.
      type: object
      properties:
        id:
          description: 'The player''s id, which the response repeats. Default: 1, 2, 3… in list order.'
          anyOf:
          - $ref: '#/components/schemas/Id'
          - enum:
            - null
        hole:
          description: The 4, 5 or 6 hole cards, the same number for every live player. Write `??` for
            each unknown card. A folded player may have any number, and those cards are dead.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        range:
          description: The hands that the player may hold. For example, `*` is any hand, `A2,A3` is A2
            or A3, `AAds` is double-suited aces, `[A-5][A-5]!AA` is two wheel cards but not two aces,
            `15%` is the best 15% of hands, `QQ+` is a pair of queens or better, `#nutlowdraw` is that
            draw on this board, and `AA,KK@25` deals each hand with kings a quarter as often.
          type:
          - string
          - 'null'
          maxLength: 500
        status:
          description: 'A `folded` player''s chips stay in the pots. A `mucked` player is the same, but
            keeps a side pot in which no one else is left. Default: `live`.'
          anyOf:
          - type: string
            enum:
            - live
            - folded
            - mucked
          - enum:
            - null
        contribution:
          description: Everything that the player bet. Send contributions or `pots`, not both.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        dead:
          description: Dead money for the main pot. Leave it out of `contribution`.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
      additionalProperties: false
    EquityRequest:
      description: The players' hands or ranges, the board so far, and optionally the money.
      type: object
      properties:
        game:
          description: 'The game: Omaha Hi/Lo eight-or-better, or `omaha` for high only. Default: `"omaha-hi-lo"`.'
          anyOf:
          - type: string
            enum:
            - omaha-hi-lo
            - omaha
          - enum:
            - null
        board:
          description: The board, of 0, 3, 4 or 5 cards.
          anyOf:
          - $ref: '#/components/schemas/Cards'
          - enum:
            - null
        boards:
          description: Several boards of the same size (0, 3, 4 or 5 cards), instead of `board`. Two boards
            may share nothing, the flop, or the flop and the turn. To run it twice, send one board twice.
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
          description: 'The number of cards in a hand. Default: the size of the holes sent, or 4.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 4
          maximum: 6
        samples:
          description: 'The number of random deals, if the result is not exact. Default: `100000`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 1000
          maximum: 1000000
        seed:
          description: 'The seed for the random deals. Within a release, a request always gets the same
            result. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        pots:
          description: Your own pots, instead of contributions.
          anyOf:
          - type: array
            minItems: 0
            maxItems: 20
            items:
              $ref: '#/components/schemas/Pot'
          - enum:
            - null
        range_examples:
          description: 'Whether to list a few hands in and out of each range. Default: `false`.'
          type:
          - boolean
          - 'null'
        added:
          description: House money for the main pot. It cannot be combined with `pot` or `pots`.
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake:
          description: 'The amount that the house takes from the pots. Default: `0`.'
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
          maximum: 9007199254740991
        rake_rule:
          description: A rule to use instead of a fixed `rake`.
          anyOf:
          - $ref: '#/components/schemas/RakeRule'
          - enum:
            - null
        rules:
          description: The house rules.
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - enum:
            - null
      required:
      - players
      additionalProperties: false
    Out:
      description: A next card that would raise a player's share, if the hand ended with that card.
      type: object
      properties:
        card:
          type: string
          pattern: ^[2-9TJQKA][cdhs]$
          description: The card.
        share:
          type: string
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The player's share with that card, such as `3/4`.
      required:
      - card
      - share
    RangeExamples:
      description: Example hands, made of unseen cards, that show what a range means.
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
          description: Up to three similar hands that are not in the range.
          items:
            type: array
            items:
              type: string
              pattern: ^[2-9TJQKA][cdhs]$
      required:
      - inside
      - outside
    Chances:
      description: 'A player''s overall chances. Each count of deals is out of `runouts`.


        Fractions are of all the pots that the player is in, after rake. Wins, ties and outs are against

        all live players. With several boards, a deal counts as a win, a tie or a low if the player has

        one on any board.'
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: 'The player''s expected fraction: `high_equity` plus `low_equity`.'
        share_now:
          type:
          - string
          - 'null'
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The player's share if the hand ended now. It is null when `outs` is null.
        outs:
          type:
          - array
          - 'null'
          description: The player's outs, highest card first. It is null unless the board is a flop or
            turn and every hand is known. With several boards, the outs are only under `boards`.
          items:
            $ref: '#/components/schemas/Out'
        margin:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The 95% margin of error of `equity`, or 0 if it is exact.
        high_equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The equity won with highs, including pots that have no low.
        low_equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The equity won with lows.
        scoops:
          type: integer
          minimum: 0
          description: The deals in which the player scoops, as a showdown defines it.
          format: int64
        quarters:
          type: integer
          minimum: 0
          description: The deals in which the player is quartered.
          format: int64
        high_wins:
          type: integer
          minimum: 0
          description: The deals in which the player alone has the best high.
          format: int64
        high_ties:
          type: integer
          minimum: 0
          description: The deals in which the player ties for the best high.
          format: int64
        low_wins:
          type: integer
          minimum: 0
          description: The deals in which the player alone has the best low.
          format: int64
        low_ties:
          type: integer
          minimum: 0
          description: The deals in which the player ties for the best low.
          format: int64
        lows:
          type: integer
          minimum: 0
          description: The deals in which the player has a low.
          format: int64
        nut_lows:
          type: integer
          minimum: 0
          description: The deals in which the player has the best possible low.
          format: int64
        losses:
          type: integer
          minimum: 0
          description: The deals in which the player wins no part of any pot.
          format: int64
        ev:
          type:
          - number
          - 'null'
          minimum: 0.0
          description: The player's expected winnings after rake, ignoring `refund` and odd chips. It
            is null if the request has no money.
        refund:
          type: integer
          minimum: 0
          description: The player's uncalled bet, which is always returned.
          format: int64
        range_share:
          type:
          - number
          - 'null'
          minimum: 0.0
          maximum: 1.0
          description: The fraction of all possible hands that are in the player's range, ignoring weights.
            It is exact for four cards, and otherwise within 0.005. It is null without a range.
        range_examples:
          description: Examples of the player's range, if the request asks for them.
          $ref: '#/components/schemas/RangeExamples'
        top_percent:
          type:
          - number
          - 'null'
          minimum: 0.0
          maximum: 100.0
          description: The percentage of starting hands that are at least as good as the player's. It
            is null unless the hole is 4 or 5 known cards.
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
      description: A player's chances in one pot. Each count of deals is out of `runouts`.
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: 'The player''s expected fraction: `high_equity` plus `low_equity`.'
        share_now:
          type:
          - string
          - 'null'
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The player's share if the hand ended now. It is null when `outs` is null.
        outs:
          type:
          - array
          - 'null'
          description: The player's outs, highest card first. It is null unless the board is a flop or
            turn and every hand is known. With several boards, the outs are only under `boards`.
          items:
            $ref: '#/components/schemas/Out'
        margin:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The 95% margin of error of `equity`, or 0 if it is exact.
        high_equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The equity won with highs, including pots that have no low.
        low_equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The equity won with lows.
        scoops:
          type: integer
          minimum: 0
          description: The deals in which the player scoops, as a showdown defines it.
          format: int64
        quarters:
          type: integer
          minimum: 0
          description: The deals in which the player is quartered.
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
      description: The players' chances in one pot.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          description: The size of the pot before rake.
          format: int64
        rake:
          type: integer
          minimum: 0
          description: The rake taken from this pot.
          format: int64
        eligible:
          type: array
          description: The ids of the players who are in this pot.
          items:
            type: string
        players:
          type: array
          description: The players' chances, in the order of `eligible`.
          items:
            $ref: '#/components/schemas/PotChances'
      required:
      - amount
      - eligible
      - players
      - rake
    BoardChances:
      description: A player's chances on one of several boards.
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        equity:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The player's expected fraction of what this board pays.
        share_now:
          type:
          - string
          - 'null'
          pattern: ^(0|[1-9][0-9]*(/[1-9][0-9]*)?)$
          description: The player's share if the hand ended now. It is null when `outs` is null.
        outs:
          type:
          - array
          - 'null'
          description: The player's outs, highest card first. It is null unless the board is a flop or
            turn and every hand is known. With several boards, the outs are only under `boards`.
          items:
            $ref: '#/components/schemas/Out'
      required:
      - equity
      - id
      - outs
      - share_now
    BoardPot:
      description: The chances in one pot on one board. `amount` and `rake` are those of the whole pot.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          description: The size of the pot before rake.
          format: int64
        rake:
          type: integer
          minimum: 0
          description: The rake taken from this pot.
          format: int64
        eligible:
          type: array
          description: The ids of the players who are in this pot.
          items:
            type: string
        players:
          type: array
          description: The chances, in the order of `eligible`.
          items:
            $ref: '#/components/schemas/BoardChances'
      required:
      - amount
      - eligible
      - players
      - rake
    BoardEquity:
      description: The players' chances on one of several boards.
      type: object
      properties:
        players:
          type: array
          description: The players' chances, in request order.
          items:
            $ref: '#/components/schemas/BoardChances'
        pots:
          type:
          - array
          - 'null'
          description: The pots, main pot first, or null if no money was sent.
          items:
            $ref: '#/components/schemas/BoardPot'
      required:
      - players
      - pots
    EquityAnswer:
      description: Each player's chances, overall and in each pot and on each board.
      type: object
      properties:
        exact:
          type: boolean
          description: Whether every possible deal was counted, instead of a sample.
        runouts:
          type: integer
          minimum: 1
          description: The number of deals counted. It can be less than `samples` if the ranges seldom
            fit.
          format: int64
        players:
          type: array
          description: The players' chances, in request order.
          items:
            $ref: '#/components/schemas/Chances'
        pots:
          type:
          - array
          - 'null'
          description: The pots, main pot first, or null if no money was sent.
          items:
            $ref: '#/components/schemas/PotEquity'
        boards:
          type:
          - array
          - 'null'
          description: The chances on each board, or null if there is only one.
          items:
            $ref: '#/components/schemas/BoardEquity'
      required:
      - boards
      - exact
      - players
      - pots
      - runouts
    DealtPlayer:
      description: A player in a practice deal.
      type: object
      properties:
        id:
          type: string
          description: 'The player''s id: `A`, `B`, `C` and so on.'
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
      description: A random hand, which you can send to `/v1/showdown` unchanged.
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
          description: The size of the pot.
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
      description: The service is running.
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
        version:
          type: string
          description: The version of the service.
      required:
      - status
      - version
  responses:
    NotJson:
      description: The body is incomplete, is not JSON, repeats a key or is nested too deeply.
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
      description: The request is invalid, breaks the game's rules or is too much work.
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
      description: The service failed. Its log has the cause, under the `X-Request-ID`.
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
      description: The server is overloaded or is stopping. Retry after `Retry-After` seconds.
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
            detail: Too many heavy requests are waiting, and nothing was settled. Send the request again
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
      description: The client has exceeded the gateway's rate limit.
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
            detail: The client has exceeded the gateway's rate limit.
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
      description: The gateway does not support the request's transfer coding.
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
            detail: The gateway does not support the request's transfer coding.
            errors: []
    BadGateway:
      description: The gateway got no response from the service.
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
            detail: The gateway got no response from the service.
            errors: []
    GatewayTimeout:
      description: The gateway got no response from the service in time.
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
            detail: The gateway got no response from the service in time.
            errors: []
    WrongHttpVersion:
      description: The gateway does not support this version of HTTP.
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
            detail: The gateway does not support this version of HTTP.
            errors: []
  parameters:
    RequestId:
      name: X-Request-ID
      description: Your id for the request, which the log and the response repeat. Unless it is 1 to 128
        ASCII letters, digits or `._:=+/@-`, the service generates an id instead.
      schema:
        type: string
      in: header
  headers:
    RequestId:
      description: The request's id in the log.
      schema:
        type: string
    RetryAfter:
      description: The seconds to wait before a retry.
      schema:
        type: integer

openapi: 3.1.0
info:
  title: Bastide
  version: 0.2.0
  description: |
    The HTTP API of `bastide serve`. http-api.md, beside this file, has an example and the refusals' codes.

    Seats count from 1, and a list by seat starts with seat 1. Rotations are degrees clockwise. Moves are
    written as in a record, without the seat: `U 1,0 90 meeple@E`.

    A body is read as JSON whatever its `Content-Type`. Unknown fields in it are refused, and unknown query
    parameters ignored. Replies may gain fields in later versions.
servers:
  - url: http://localhost:7420
security: []
tags:
  - { name: Playing, description: "Making, watching and playing games. A game's id alone lets anyone watch." }
  - { name: Seats, description: Invitations and rematches. }
  - { name: Live, description: "Changes as they happen, and who is there." }
  - { name: Talk, description: Messages between seats and to closed browsers. They need a server. }
  - { name: Study, description: "Hints, analysis, reviews and imports. A game with `View.study` needs no token." }
  - name: Lines
    description: |
      Moves that are tried from a position. Nothing is stored, and no token is needed. An illegal move gets 422, with
      its number in the list as `line`.
  - { name: Sets, description: Tile sets and pictures. }
  - { name: Server, description: The server itself. }

paths:
  /api/games:
    post:
      operationId: createGame
      tags: [Playing]
      summary: Creates a game. With an `invite` seat it is `waiting` until every seat is taken.
      requestBody: { $ref: "#/components/requestBodies/NewGame" }
      responses:
        201:
          description: The game's secrets.
          content: { application/json: { schema: { $ref: "#/components/schemas/CreatedGame" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/check:
    post:
      operationId: checkGame
      tags: [Playing]
      summary: Gives the refusal that a new game would get, if any. Nothing is created.
      requestBody: { $ref: "#/components/requestBodies/NewGame" }
      responses:
        200: { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}:
    get:
      operationId: getView
      tags: [Playing]
      summary: The game as the token's seat, or a spectator, may know it.
      security: [{}, { bearer: [] }, { header: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/at" }]
      responses:
        200: { $ref: "#/components/responses/View" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/moves:
    post:
      operationId: move
      tags: [Playing]
      summary: Plays a move, and answers once it is on disk.
      description: |
        A stale version gets 409, and so does a move while the game is waiting, paused or over. An illegal move
        gets 422. Repeating a seat's last accepted request gives 200 and plays nothing, also after a restart.
      security: [{ bearer: [] }, { header: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [version, move]
              properties:
                version: { type: integer, description: The view's. }
                move: { type: string }
      responses:
        200: { $ref: "#/components/responses/View" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/actions:
    post:
      operationId: act
      tags: [Playing]
      summary: Takes one of the actions in `View.may`.
      description: A host with no seat asks nobody. All `human` seats are one party, which never needs its own agreement.
      security: [{ bearer: [] }, { header: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Action" } } }
      responses:
        200: { $ref: "#/components/responses/View" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/record:
    get:
      operationId: getRecord
      tags: [Playing]
      summary: The record, less what the token's seat may not know. It never has the seed.
      security: [{}, { bearer: [] }, { header: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/at" }]
      responses:
        200:
          description: A record.
          content: { text/plain: { schema: { type: string } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/summaries:
    post:
      operationId: getSummaries
      tags: [Playing]
      summary: Sums up several games.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids: { type: array, maxItems: 200, items: { type: string } }
      responses:
        200:
          description: Those that exist and can be read.
          content:
            application/json:
              schema:
                type: object
                required: [games]
                properties:
                  games: { type: array, items: { $ref: "#/components/schemas/Summary" } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/join:
    post:
      operationId: join
      tags: [Seats]
      summary: Takes an open seat.
      description: A wrong or used code gets 403. A full table gets 409, and so does a colour that a person has.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/JoinRequest" } } }
      responses:
        200:
          description: The seat and its token.
          content: { application/json: { schema: { $ref: "#/components/schemas/Joined" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/rematch:
    post:
      operationId: rematch
      tags: [Seats]
      summary: Starts the game that follows one that is over.
      description: |
        The second seat starts and the first plays last. Every token of the old game works in the new one, for the
        same person. Names, colours, sets, rules and the clock carry over. With a clock and an `invite` seat, the
        rematch begins paused unless the clock `waits`, and no clock runs until each person has come or acted.
      security: [{ bearer: [] }, { header: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        200:
          description: The same for everyone who asks.
          content: { application/json: { schema: { $ref: "#/components/schemas/Rematch" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/events:
    get:
      operationId: follow
      tags: [Live]
      summary: Tells of each change.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - name: as
          in: query
          description: |
            Tickets, between commas. Their seats are `connected` while the stream is open. A spectator leaves it empty.
            With it, the stream starts with the current version, and repeats the version whenever someone comes, goes,
            talks or takes a hint.
          schema: { type: string }
        - name: lease
          in: query
          description: |
            Seconds. The stream is closed unless one of its seats renews it that often, through `presence`.
            That finds a dead client behind a proxy too.
          schema: { type: integer, minimum: 1, maximum: 3600 }
      responses:
        200:
          description: |
            Server-Sent Events, each `data: VERSION`. A comment line comes after 20 seconds with no new version, and the
            stream is closed if TCP gets no acknowledgement for 25.
          content: { text/event-stream: { schema: { type: string } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/presence:
    post:
      operationId: visit
      tags: [Live]
      summary: Makes the seat `connected` for the next 75 seconds. For a hidden tab that drops its stream and polls.
      security: [{ bearer: [] }, { header: [] }]
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { name: renew, in: query, description: Only renews the leases of the seat's streams., schema: { const: 1 } }
      responses:
        200:
          description: The game's version.
          content:
            application/json:
              schema: { type: object, required: [version], properties: { version: { type: integer } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/talk:
    get:
      operationId: getTalk
      tags: [Talk]
      summary: The messages of the seats that this one has not muted.
      security: [{ bearer: [] }, { header: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        200: { $ref: "#/components/responses/Talk" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/say:
    post:
      operationId: say
      tags: [Talk]
      summary: Sends a message or a reaction, or chooses whom to mute.
      security: [{ bearer: [] }, { header: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Saying" } } }
      responses:
        200: { $ref: "#/components/responses/Talk" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/push:
    get:
      operationId: getPushKey
      tags: [Talk]
      summary: The `applicationServerKey` to subscribe with.
      responses:
        200:
          description: The key, in base64url.
          content:
            application/json:
              schema: { type: object, required: [key], properties: { key: { type: string } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/push:
    post:
      operationId: subscribe
      tags: [Talk]
      summary: Subscribes a browser to push messages, each of which is an `Alert`.
      description: A token keeps its five newest subscriptions, in rematches too.
      security: [{ bearer: [] }, { header: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Subscription" } } }
      responses:
        200: { $ref: "#/components/responses/Done" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/analysis:
    get:
      operationId: analyse
      tags: [Study]
      summary: Rates every legal move, in about a second.
      description: |
        In a running game this is the hint: it needs the deciding seat's token, and `hints` on. Where two people
        play, the player's `hints` counts it and the move gets `hint`.
      security: [{}, { bearer: [] }, { header: [] }]
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/at" }
        - { name: move, in: query, description: A move to search as deeply as the best., schema: { type: string } }
      responses:
        200: { $ref: "#/components/responses/Analysis" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/review:
    get:
      operationId: getReview
      tags: [Study]
      summary: Starts the review if need be, and gives what is ready.
      description: Ask again until `done`. The work rests when nobody has asked for 20 seconds. A finished review is stored, and stays as it is until the game changes.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { name: stored, in: query, description: "Starts no work: gives the stored review, or else an empty one that is not `done`.", schema: { const: 1 } }
      responses:
        200:
          description: The review so far.
          content: { application/json: { schema: { $ref: "#/components/schemas/Review" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/imports:
    post:
      operationId: importGame
      tags: [Study]
      summary: Stores a record, a Board Game Arena log or a JCloisterZone save as a read-only game.
      requestBody:
        required: true
        content: { application/octet-stream: {} }
      responses:
        201:
          description: The game, and notes on it.
          content: { application/json: { schema: { $ref: "#/components/schemas/ImportedGame" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/lines/view:
    post:
      operationId: viewLine
      tags: [Lines]
      summary: The view at a line's end, with `moves` and `draws`, and nothing hidden.
      requestBody: { $ref: "#/components/requestBodies/Line" }
      responses:
        200: { $ref: "#/components/responses/View" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/lines/tiles:
    post:
      operationId: getLineKinds
      tags: [Lines]
      summary: A line's kinds of tile.
      requestBody: { $ref: "#/components/requestBodies/Line" }
      responses:
        200: { $ref: "#/components/responses/Kinds" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/lines/analysis:
    post:
      operationId: analyseLine
      tags: [Lines]
      summary: Rates every legal move at a line's end.
      requestBody: { $ref: "#/components/requestBodies/LineSearch" }
      responses:
        200: { $ref: "#/components/responses/Analysis" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/lines/replies:
    post:
      operationId: findReplies
      tags: [Lines]
      summary: The best move for each tile that the deciding seat may draw. The tiles share `ms`.
      requestBody: { $ref: "#/components/requestBodies/LineSearch" }
      responses:
        200:
          description: Empty unless a tile is to be drawn.
          content:
            application/json:
              schema:
                type: object
                required: [replies]
                properties:
                  replies: { type: array, items: { $ref: "#/components/schemas/Reply" } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/lines/verdict:
    post:
      operationId: judgeMove
      tags: [Lines]
      summary: Reviews `move`, which lays a tile at the line's end, and finds how it is punished.
      description: It has the review's own budget, and takes no notice of `ms`.
      requestBody: { $ref: "#/components/requestBodies/LineSearch" }
      responses:
        200:
          description: The verdict.
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/sets:
    get:
      operationId: getSets
      tags: [Sets]
      summary: The built-in sets, and those of `--tiles`.
      responses:
        200: { $ref: "#/components/responses/Sets" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/sets/check:
    post:
      operationId: checkSets
      tags: [Sets]
      summary: The sets of a tile file, or 400 with the `line` to blame.
      description: >-
        To play them, name them in `NewGame.sets` and send the text as `NewGame.tiles`. Unless the file has a land of
        its own, a tile that is named like one of the base game's is refused, since no game could have both.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [tiles], properties: { tiles: { type: string } } }
      responses:
        200: { $ref: "#/components/responses/Sets" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/sets/parts:
    post:
      operationId: getFileParts
      tags: [Sets]
      summary: The sets of a tile file, taken apart for an editor.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [tiles], properties: { tiles: { type: string } } }
      responses:
        200:
          description: The sets.
          content:
            application/json:
              schema:
                type: object
                required: [sets]
                properties: { sets: { type: array, items: { $ref: "#/components/schemas/SetParts" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/sets/{set}/parts:
    get:
      operationId: getSetParts
      tags: [Sets]
      summary: One of the server's sets, taken apart for an editor.
      parameters: [{ name: set, in: path, required: true, schema: { type: string } }]
      responses:
        200:
          description: The sets.
          content:
            application/json:
              schema:
                type: object
                required: [sets]
                properties: { sets: { type: array, items: { $ref: "#/components/schemas/SetParts" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/sets/sketch:
    post:
      operationId: sketchTile
      tags: [Sets]
      summary: Checks and draws one tile, and works out its fields if it has none.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: At most 4 kB in all.
              required: [parts]
              properties:
                parts: { type: string, description: "What follows the first `|` of a tile's line." }
                settings: { type: string, description: Its set's `picture` and `shows` lines. }
      responses:
        200:
          description: A layout for each way in which the fields can lie, the most usual first.
          content:
            application/json:
              schema:
                type: object
                required: [layouts]
                properties: { layouts: { type: array, items: { $ref: "#/components/schemas/TileLayout" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/sets/{set}/{kind}/{rotation}.svg:
    get:
      operationId: drawSetTile
      tags: [Sets]
      summary: A tile of one of the server's sets.
      parameters:
        - { name: set, in: path, required: true, schema: { type: string } }
        - { $ref: "#/components/parameters/kind" }
        - { $ref: "#/components/parameters/rotation" }
      responses:
        200: { $ref: "#/components/responses/Picture" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/symbols/{name}.svg:
    get:
      operationId: drawSymbol
      tags: [Sets]
      summary: A good, a treasure or a piece such as `token-dragon`, alone.
      parameters: [{ name: name, in: path, required: true, schema: { type: string } }]
      responses:
        200: { $ref: "#/components/responses/Picture" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/tiles:
    get:
      operationId: getKinds
      tags: [Sets]
      summary: A game's kinds of tile, which never change.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        200: { $ref: "#/components/responses/Kinds" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/tiles/{kind}/{rotation}.svg:
    get:
      operationId: drawGameTile
      tags: [Sets]
      summary: A tile of a game, which may be of a player's own set.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/kind" }
        - { $ref: "#/components/parameters/rotation" }
      responses:
        200: { $ref: "#/components/responses/Picture" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/landscape.svg:
    get:
      operationId: drawLandscape
      tags: [Sets]
      summary: The landscape with its figures.
      parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/at" }]
      responses:
        200: { $ref: "#/components/responses/Picture" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/games/{id}/thumbnail.svg:
    get:
      operationId: drawThumbnail
      tags: [Sets]
      summary: The landscape as a small plain map, in a few kB.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        200: { $ref: "#/components/responses/Picture" }
        default: { $ref: "#/components/responses/Refusal" }

  /api/server:
    get:
      operationId: getServer
      tags: [Server]
      summary: The program's version, and its address for other people.
      responses:
        200:
          description: The server.
          content: { application/json: { schema: { $ref: "#/components/schemas/ServerInfo" } } }
        default: { $ref: "#/components/responses/Refusal" }

  /api/health:
    get:
      operationId: getHealth
      tags: [Server]
      summary: How the server is doing, or 503 while the disk takes no writes.
      responses:
        200:
          description: Its state.
          content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } }
        default: { $ref: "#/components/responses/Refusal" }

components:
  securitySchemes:
    bearer: { type: http, scheme: bearer, description: A seat's token or the host's. }
    header:
      type: apiKey
      in: header
      name: Bastide-Token
      description: The same, for where a proxy needs `Authorization` for its password.

  parameters:
    id: { name: id, in: path, required: true, description: The game's., schema: { type: string } }
    at:
      name: at
      in: query
      description: The position after this many entries of the log, instead of the present one.
      schema: { type: integer, minimum: 0 }
    kind: { name: kind, in: path, required: true, schema: { type: string } }
    rotation:
      name: rotation
      in: path
      required: true
      description: With `-plain` it is a bolder picture with no scenery, for small sizes.
      schema: { enum: ["0", "90", "180", "270", 0-plain, 90-plain, 180-plain, 270-plain] }

  requestBodies:
    NewGame:
      required: true
      content: { application/json: { schema: { $ref: "#/components/schemas/NewGame" } } }
    Line:
      required: true
      content: { application/json: { schema: { $ref: "#/components/schemas/Line" } } }
    LineSearch:
      required: true
      content: { application/json: { schema: { $ref: "#/components/schemas/LineSearch" } } }

  responses:
    Refusal:
      description: |
        - 400: the request is malformed, or asks for a game that cannot be played.
        - 401: no token, or one that this game does not know.
        - 403: not this token's to do; a wrong invitation; another origin or host.
        - 404, 405: no such game or route; the wrong method.
        - 409: the version is stale, or the game is not in a state that allows it.
        - 408, 413, 429, 503: a limit was reached.
        - 422: an illegal move.
        - 500: the stored game is damaged, or the server is out of memory.
        - 507: the disk is full or read-only. Nothing changed.
      content: { application/json: { schema: { $ref: "#/components/schemas/ErrorReply" } } }
    Done:
      description: An empty object.
      content: { application/json: { schema: { type: object } } }
    View:
      description: The view.
      content: { application/json: { schema: { $ref: "#/components/schemas/View" } } }
    Talk:
      description: The talk so far.
      content: { application/json: { schema: { $ref: "#/components/schemas/Talk" } } }
    Sets:
      description: The sets.
      content:
        application/json:
          schema:
            type: object
            required: [sets]
            properties:
              sets: { type: array, items: { $ref: "#/components/schemas/SetInfo" } }
    Kinds:
      description: The kinds of tile.
      content:
        application/json:
          schema:
            type: object
            required: [kinds]
            properties:
              kinds: { type: array, items: { $ref: "#/components/schemas/KindInfo" } }
    Analysis:
      description: Every legal move, best first.
      content:
        application/json:
          schema:
            type: object
            required: [version, moves]
            properties:
              version: { type: integer }
              moves: { type: array, items: { $ref: "#/components/schemas/RatedMove" } }
    Picture:
      description: A picture.
      content: { image/svg+xml: { schema: { type: string } } }

  schemas:
    # Words

    Seat: { type: integer, minimum: 1, maximum: 6 }
    SeatOrNone: { type: [integer, "null"], minimum: 1, maximum: 6 }
    Seats: { type: array, items: { $ref: "#/components/schemas/Seat" } }
    Rotation: { enum: [0, 90, 180, 270] }
    Figure: { enum: [meeple, big, abbot, builder, pig, mayor, wagon, shepherd, barn] }
    AreaType: { enum: [road, city, field, monastery, garden] }
    Good: { enum: [wine, grain, cloth] }
    Colour: { enum: [red, blue, yellow, green, black, pink] }
    Level: { enum: [random, greedy, easy, medium, hard, master] }
    Phase: { enum: [waiting, draw, place, take, decide, over] }
    SeatKind:
      description: A `human` sits at the creator's screen, and an `invite` at another.
      enum: [human, invite, "bot:random", "bot:greedy", "bot:easy", "bot:medium", "bot:hard", "bot:master"]
    Chance:
      description: Who picks the tiles. `manual` is a free board, where the client names each.
      enum: [server, manual]
    Withdrawal:
      description: Why a seat is out of the running, if it is.
      enum: [resign, timeout, null]
    Rules:
      description: The rule options that differ from the default.
      type: object
      properties:
        farmers: { type: string, description: "`current`, `first-edition` or `off`." }
        tiny-city: { type: string, description: "`4` or `2`." }
        start-tile: { type: string, description: "`box` or `bag`." }
    Secret: { type: string, minLength: 20, description: "Random, and made up by the client." }

    # The server

    ErrorReply:
      type: object
      required: [error]
      properties:
        error: { type: string, description: "A sentence, which may change." }
        line: { type: integer, description: The line to blame in an uploaded file. }
        code:
          type: string
          description: For a refusal that a player can meet. Faults in files and requests have only the sentence.
        arguments: { $ref: "#/components/schemas/RefusalArguments" }
    DatePlayed: { type: [integer, "null"], description: "When the game began, in seconds since 1970. An imported file may not say." }
    RefusalArguments: { type: object, additionalProperties: { type: [string, integer] } }
    ServerInfo:
      type: object
      required: [version, shareUrl]
      properties:
        version: { type: string }
        shareUrl:
          type: [string, "null"]
          description: The start of links for other people, with no final slash. Null when only this machine can connect.
    Health:
      type: object
      required: [ok, damaged, tables, streams, longestHold]
      properties:
        ok: { type: boolean, description: No game has been found damaged. }
        damaged: { type: integer }
        tables: { type: integer, description: The games in memory. }
        streams: { type: integer }
        longestHold: { type: number, description: "The most processor time that the event loop has spent at once, in milliseconds." }

    # Making and joining games

    NewGame:
      type: object
      required: [seats]
      properties:
        seats:
          description: In the order of play. With `record` or `from`, as many as that game has.
          type: array
          minItems: 1
          maxItems: 6
          items: { $ref: "#/components/schemas/SeatKind" }
        sets: { type: array, items: { type: string } }
        rules: { type: object, additionalProperties: { type: [string, integer] }, description: The options of `Rules`. }
        names: { type: array, items: { type: [string, "null"], maxLength: 40 } }
        colours: { type: array, items: { $ref: "#/components/schemas/Colour" } }
        tiles: { type: string, description: The text of a player's own tile file. }
        aids: { type: boolean, description: "On, unless it is given." }
        hints: { type: boolean, description: "As `aids`, unless it is given." }
        clock: { oneOf: [{ $ref: "#/components/schemas/NewClock" }, { type: "null" }] }
        bestOf:
          description: Gives the series of rematches a winner, after which the next starts a new series.
          type: integer
          minimum: 1
          maximum: 9
        tieTo:
          description: The seat that alone is in `winners` when it shares the best score. A record knows nothing of that.
          $ref: "#/components/schemas/Seat"
        chance: { $ref: "#/components/schemas/Chance" }
        record:
          description: |
            Starts from this record's position, and replaces `sets`, `rules` and `tiles`. The draws still to come
            get a new seed, and `undo` stops at that position.
          type: string
        from: { $ref: "#/components/schemas/StoredPosition", description: The same from a stored game. }
    StoredPosition:
      description: A game that is open to study, after `at` entries of its log.
      type: object
      required: [id, at]
      properties:
        id: { type: string }
        at: { type: integer, minimum: 0 }
    NewClock:
      description: The deciding seat's time runs, and a seat with none left is out as if it had resigned.
      type: object
      required: [seconds]
      properties:
        seconds: { type: integer, minimum: 1, maximum: 7776000, description: Each seat's time. }
        increment:
          description: Seconds added for each tile laid. An undo takes them off again, and still leaves one increment.
          type: integer
          minimum: 0
        perMove:
          description: Each tile laid fills the clocks again. `seconds` is then 14 days at most, and there is no `increment`.
          type: boolean
        waits:
          description: |
            At the start, after a pause and in a rematch, no clock runs while `View.awaited` names a seat. All must be
            connected at once, or with `perMove` each at some time. A move or an action counts as being there.
            Without it, time runs once all seats are taken.
          type: boolean
    CreatedGame:
      description: The server keeps only hashes of the tokens and codes, so the creator must keep them.
      type: object
      required: [id, tokens, invites, invitation, host]
      properties:
        id: { type: string }
        tokens: { type: array, items: { type: [string, "null"] }, description: A token for each `human` seat. }
        invites: { type: array, items: { type: [string, "null"] }, description: A one-use code for each `invite` seat. }
        invitation:
          description: One code that takes any open seat, for as long as there is one. Null with no `invite` seat.
          type: [string, "null"]
        host:
          description: |
            A token with no seat. It sees what a spectator sees, and can use `bot`, `reissue` and start a rematch.
            If there are `human` seats, it acts as them.
          type: string
    JoinRequest:
      type: object
      required: [code]
      properties:
        code: { type: string, description: "One of `invites`, the `invitation`, or the code of a `reissue`." }
        name: { type: string, maxLength: 40, description: One that looks like another seat's gets a number. }
        colour: { $ref: "#/components/schemas/Colour", description: One that a bot or an open seat has is swapped. }
        seat: { $ref: "#/components/schemas/Seat", description: "Chooses among the open seats, with an `invitation`." }
        retry:
          description: |
            With the same `code` and `retry` the reply is the same again, so a lost one locks nobody out.
            Keep it as secret as the token.
          $ref: "#/components/schemas/Secret"
    Joined:
      type: object
      required: [seat, token, tokens]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        token: { type: string }
        tokens:
          description: By seat, that token and those of any other seats at the same screen.
          type: array
          items: { type: [string, "null"] }
    Rematch:
      type: object
      required: [id, seats]
      properties:
        id: { type: string }
        seats: { $ref: "#/components/schemas/Seats", description: The new seat of each old seat. }
    ImportedGame:
      type: object
      required: [id, notes]
      properties:
        id: { type: string }
        notes: { type: array, items: { type: string } }

    # Sets and tiles

    SetInfo:
      type: object
      required: [name, builtin, standin, uses, hasStart, tileCount, pictures]
      properties:
        name: { type: string }
        builtin: { type: boolean }
        standin: { type: boolean, description: Its tiles stand in for the published ones. }
        uses: { type: array, items: { type: string }, description: Its rule modules. }
        hasStart: { type: boolean }
        tileCount: { type: integer }
        pictures:
          description: Whole addresses of a few typical tiles. An upload's are `data:` addresses.
          type: array
          items: { type: string }
    SetParts:
      type: object
      required: [name, settings, tiles]
      properties:
        name: { type: string }
        settings: { type: string, description: The set's lines between its name and its tiles. }
        tiles:
          type: array
          items:
            type: object
            required: [name, count, own, parts]
            properties:
              name: { type: string }
              count: { type: integer }
              own: { type: boolean, description: It is in each player's own stack. }
              parts: { type: string, description: "What follows the first `|` of its line, with no `like`." }
    TileLayout:
      type: object
      required: [parts, svg, fields]
      properties:
        parts: { type: string, description: With the fields. }
        svg: { type: string }
        fields:
          description: Each one's outline and a point inside it, as in `AreaShape`.
          type: array
          items:
            type: object
            required: [path, x, y]
            properties: { path: { type: string }, x: { type: integer }, y: { type: integer } }
    KindInfo:
      type: object
      required: [name, set, pile, count, picture, marks, areas]
      properties:
        name: { type: string }
        set: { type: string }
        pile: { enum: [river, land, own, treasure, abbey] }
        count: { type: integer }
        picture: { type: string, description: The tile is drawn at `PICTURE/ROTATION.svg`. }
        marks: { type: array, items: { $ref: "#/components/schemas/Mark" } }
        foundation:
          description: Where a tower is built on it, in the units of its areas.
          type: object
          required: [x, "y"]
          properties: { x: { type: integer }, "y": { type: integer } }
        areas: { type: array, items: { $ref: "#/components/schemas/AreaShape" } }
    Mark:
      description: A symbol that has a rule.
      enum: [inn, cathedral, pennant, arms, goods, treasure, princess, volcano, dragon, portal, tower, hill, vineyard]
    AreaShape:
      description: One area of a kind at rotation 0, on a tile 100 units wide. A figure stands at `x`, `y`.
      type: object
      required: [type, path, x, "y", spots]
      properties:
        type: { $ref: "#/components/schemas/AreaType" }
        path: { type: string, description: "The outline, as SVG path data to be filled with the even-odd rule." }
        x: { type: integer }
        "y": { type: integer }
        spots:
          description: Its spot at 0, 90, 180 and 270 degrees.
          type: array
          minItems: 4
          maxItems: 4
          prefixItems: [{ type: string }, { type: string }, { type: string }, { type: string }]

    # Views

    View:
      allOf: [{ $ref: "#/components/schemas/Position" }, { $ref: "#/components/schemas/People" }]
      type: object
      required: [id, version, you, moves, draws, sets, uses, standins, rules, chance, clock, undo, rematch, ticket, imported, study]
      properties:
        id: { type: string }
        version:
          description: To send with the next move. It rises with every change but a message, a hint or a reminder.
          type: integer
        you: { $ref: "#/components/schemas/SeatOrNone", description: The token's seat. }
        moves:
          description: |
            The legal moves, if the token's seat decides. The server plays bots' moves, forced draws, discards and
            decisions with one answer, so these are real choices: draws, placements, `take TREASURE` and decisions.
          type: array
          items: { type: string }
        draws:
          description: On a free board, the tiles that the viewer may name now.
          type: array
          items:
            type: object
            required: [move, kind, count]
            properties: { move: { type: string }, kind: { type: string }, count: { type: integer } }
        sets: { type: array, items: { type: string } }
        uses: { type: array, items: { type: string }, description: The rule modules in play. }
        standins: { type: array, items: { type: string }, description: The sets whose tiles stand in for the published ones. }
        rules: { $ref: "#/components/schemas/Rules" }
        chance: { $ref: "#/components/schemas/Chance" }
        clock:
          type: [object, "null"]
          required: [seconds, increment, running]
          properties:
            seconds: { type: integer }
            increment: { type: integer }
            perMove: { const: true }
            running: { type: boolean }
        undo: { enum: [now, ask, null], description: "Whether an undo would happen at once, or others be asked." }
        rematch: { type: [string, "null"], description: The id of the game that follows this one. }
        ticket:
          description: With a seat's token. It proves presence in `events` and nothing else, and outlasts restarts.
          type: [string, "null"]
        imported: { type: boolean, description: "Read-only, from `/api/imports`." }
        date: { $ref: "#/components/schemas/DatePlayed" }
        importNotes:
          description: Where an imported file differs from Bastide's rules, or had to be completed.
          type: array
          items:
            type: object
            required: [code, arguments, text]
            properties:
              code: { type: string }
              arguments: { $ref: "#/components/schemas/RefusalArguments" }
              text: { type: string, description: The English sentence. }
        study:
          description: |
            Anyone may ask for its review, analysis at any position, or a game `from` it, and views with `at` have
            the deciding seat's `moves` and hide nothing. That is so once it is over, if it is imported, and on a
            free board with its aids and hints on and no secret tile in a crown.
          type: boolean
    Position:
      description: The landscape and the hands at one moment.
      type: object
      required: [phase, seat, turn, hand, tilesLeft, stacks, scores, final, finalEvents, winners, players, tiles, features, log, aids]
      properties:
        phase: { $ref: "#/components/schemas/Phase" }
        seat: { $ref: "#/components/schemas/SeatOrNone", description: Who decides. Null while waiting and once it is over. }
        turn:
          description: Whose turn it is, which differs when another seat decides something in it.
          type: [object, "null"]
          required: [seat, extra, laid, crowned]
          properties:
            seat: { $ref: "#/components/schemas/Seat" }
            extra: { type: boolean, description: It is the builder's extra tile. }
            laid: { type: integer, description: The tiles laid in it and not yet scored. }
            crowned: { type: boolean, description: The hand ends with the crown's tile. }
        hand:
          description: The kinds in hand, the drawn one first. Another seat's crown tile is `?`.
          type: array
          items: { type: string }
        tilesLeft: { type: integer }
        stacks: { type: object, additionalProperties: { type: integer }, description: The height of each treasure's stack. }
        scores: { type: array, items: { type: integer } }
        final:
          description: The scores if the game ended now. Null while it runs with the aids off.
          type: [array, "null"]
          items: { type: integer }
        finalEvents: { type: [array, "null"], items: { $ref: "#/components/schemas/ScoreEvent" } }
        winners: { $ref: "#/components/schemas/Seats" }
        players: { type: array, items: { $ref: "#/components/schemas/PlayerInfo" } }
        tiles: { type: array, items: { $ref: "#/components/schemas/LaidTile" } }
        neutrals: { type: array, items: { $ref: "#/components/schemas/Neutral" } }
        decision: { $ref: "#/components/schemas/Decision" }
        features: { type: array, items: { $ref: "#/components/schemas/FeatureInfo" } }
        log: { type: array, items: { $ref: "#/components/schemas/LogEntry" } }
        aids: { oneOf: [{ $ref: "#/components/schemas/Aids" }, { type: "null" }] }
    PlayerIdentity:
      description: What a view and a summary both say of a seat. The marks are left out where they do not apply.
      type: object
      required: [name, colour, kind]
      properties:
        name: { type: string }
        colour: { $ref: "#/components/schemas/Colour" }
        kind: { $ref: "#/components/schemas/SeatKind" }
        standIn: { const: true, description: A bot plays for this person now. }
        hints: { type: integer, description: How many hints the seat has taken. }
        reissues: { type: integer, description: How often it has been issued again. }
        vacant: { const: true, description: "It has been issued again, and nobody has used the code yet." }
    PlayerInfo:
      allOf: [{ $ref: "#/components/schemas/PlayerIdentity" }]
      type: object
      required: [open, out, connected, supply, goods, crown, ownLeft, clock]
      properties:
        open: { type: boolean, description: An `invite` seat that nobody has claimed yet. }
        out: { $ref: "#/components/schemas/Withdrawal" }
        connected: { type: boolean, description: "Bots always are, and `human` seats come and go together." }
        supply:
          description: By `Figure`, for those of this game.
          type: object
          properties:
            meeple: { type: integer }
            big: { type: integer }
            abbot: { type: integer }
            builder: { type: integer }
            pig: { type: integer }
            mayor: { type: integer }
            wagon: { type: integer }
            shepherd: { type: integer }
            barn: { type: integer }
        goods:
          type: [object, "null"]
          required: [wine, grain, cloth]
          properties: { wine: { type: integer }, grain: { type: integer }, cloth: { type: integer } }
        tokens: { type: array, items: { $ref: "#/components/schemas/Token" } }
        crown: { type: [string, "null"], description: "A kind, or `?` for one that the viewer may not know." }
        ownLeft: { type: [integer, "null"], description: The tiles in the seat's own stack. }
        clock: { type: [integer, "null"], description: Milliseconds left when the view was made. }
    Token:
      description: Something that a seat holds. A prisoner has an owner, and its figure's name.
      type: object
      required: [name, count, owner]
      properties:
        name: { type: string }
        count: { type: integer }
        owner: { $ref: "#/components/schemas/SeatOrNone" }
    LaidTile:
      type: object
      required: [kind, x, "y", rotation, seat, features, figures]
      properties:
        kind: { type: string }
        x: { type: integer }
        "y": { type: integer }
        rotation: { $ref: "#/components/schemas/Rotation" }
        seat: { $ref: "#/components/schemas/SeatOrNone", description: Who laid it. Null for the start tile. }
        features: { type: array, items: { type: integer }, description: The feature of each area. }
        figures: { type: array, items: { $ref: "#/components/schemas/StandingFigure" } }
    StandingFigure:
      type: object
      required: [seat, figure, area]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        figure: { $ref: "#/components/schemas/Figure" }
        area: { type: [integer, "null"], description: Null on top of a tower. }
        corner: { type: string, description: "A barn's, as the tile lies: `NW`, `NE`, `SE` or `SW`." }
    Neutral:
      description: A piece that belongs to no seat.
      type: object
      required: [figure, tile, area, floors]
      properties:
        figure: { enum: [dragon, fairy, tower] }
        tile: { type: integer, description: An index of `tiles`. }
        area: { type: [integer, "null"] }
        floors: { type: integer }
    Decision:
      description: What is being decided in the phase `decide`. Its choices are the view's moves.
      type: object
      required: [verb, number, bag]
      properties:
        verb: { type: string }
        number: { type: integer, description: "From 1, where the verb is asked for several times in a row." }
        bag: { type: object, additionalProperties: { type: integer }, description: The tokens that chance may give. }
    FeatureInfo:
      type: object
      required: [id, type, completed, owners, worth, scoring, pays]
      properties:
        id: { type: integer }
        type: { $ref: "#/components/schemas/AreaType" }
        completed: { type: boolean }
        owners: { $ref: "#/components/schemas/Seats" }
        worth: { $ref: "#/components/schemas/Worth", description: To a holder without a pig. }
        scoring:
          description: |
            `cities` is for first-edition farmers, who are paid city by city over all fields. With `none`, no figure
            may stand on it.
          enum: [holders, cities, none]
        pays:
          description: What the final scoring would pay for it now; with `cities`, for the cities that it borders.
          type: array
          items: { $ref: "#/components/schemas/Payment" }
        cities: { type: array, items: { type: integer }, description: "A field's cities, completed or not." }
    Payment:
      type: object
      required: [seat, points, boosted]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        points: { type: integer }
        boosted: { type: boolean }
    ScoreReason:
      enum: [road, city, field, monastery, garden, recall, fed-city, goods, treasures, neighbours, own-stack, crown,
             fairy, fairy-turn, ransom, ransom-paid, barn, barn-built, barn-joined, flock, vineyards, king, robber]
    Worth:
      description: The sum behind some points.
      type: object
      required: [reason, points, count, shields, treasures, boosted, detail]
      properties:
        reason: { $ref: "#/components/schemas/ScoreReason" }
        points: { type: integer }
        count: { type: integer, description: "Tiles, or for a field completed cities, or goods, treasures or neighbours." }
        shields: { type: integer }
        treasures: { type: integer }
        boosted: { type: boolean, description: "By an inn, a cathedral or the pig." }
        detail: { type: [string, "null"], description: The good or the picture. }
    ScoreEvent:
      allOf: [{ $ref: "#/components/schemas/Worth" }]
      type: object
      required: [seat, final, feature, tiles]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        final: { type: boolean }
        feature: { type: [integer, "null"] }
        tiles: { type: array, items: { type: integer }, description: Indexes of `tiles`. }
    LogEntry:
      type: object
      required: [seat, move, tile, extra, events, goods]
      properties:
        seat: { $ref: "#/components/schemas/Seat" }
        move: { type: string, description: "A draw, a placement, a discard, a take, a decision, `resign` or `timeout`." }
        tile: { type: [integer, "null"], description: The index in `tiles` of the tile that it laid. }
        extra: { type: boolean, description: It belongs to a builder's extra tile. }
        events: { type: array, items: { $ref: "#/components/schemas/ScoreEvent" } }
        goods:
          description: Taken from the cities that it completed.
          type: array
          items:
            type: object
            required: [seat, good, count]
            properties:
              seat: { $ref: "#/components/schemas/Seat" }
              good: { $ref: "#/components/schemas/Good" }
              count: { type: integer }
        figures:
          description: The figures that a choice was aimed at, such as those that the dragon ate.
          type: array
          items:
            type: object
            required: [seat, figure]
            properties:
              seat: { $ref: "#/components/schemas/Seat" }
              figure: { $ref: "#/components/schemas/Figure" }
        standIn: { const: true, description: A bot chose it for a person. }
        hint: { const: true, description: A hint was taken for it. }
    Aids:
      type: object
      required: [remaining, holes]
      properties:
        remaining:
          description: The tiles that the viewer has not seen, by kind. Own tiles are the viewer's.
          type: object
          additionalProperties: { type: integer }
        holes:
          description: Every free cell beside the landscape.
          type: array
          items:
            type: object
            required: [x, "y", fits, dead]
            properties:
              x: { type: integer }
              "y": { type: integer }
              fits: { type: integer, description: How many of `remaining` fit it. }
              dead: { type: boolean, description: "None does, nor any in a hand, a crown or a rival's stack." }
    Summary:
      description: A game that has not changed since the first release lacks the optional fields.
      type: object
      required: [id, version, phase, seat, sets, players, scores, imported, chance, winners, tilesLeft, updated]
      properties:
        id: { type: string }
        version: { type: integer }
        phase: { $ref: "#/components/schemas/Phase" }
        seat: { $ref: "#/components/schemas/SeatOrNone" }
        sets: { type: array, items: { type: string } }
        players:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/PlayerIdentity" }]
            type: object
            properties:
              open: { type: boolean }
              out: { $ref: "#/components/schemas/Withdrawal" }
        scores: { type: array, items: { type: integer }, description: With the final scoring once the game is over. }
        imported: { type: boolean }
        chance: { $ref: "#/components/schemas/Chance" }
        winners: { $ref: "#/components/schemas/Seats" }
        tilesLeft: { type: integer }
        date: { $ref: "#/components/schemas/DatePlayed" }
        updated: { type: integer, description: Seconds since 1970. }
        rematch: { type: [string, "null"] }
        paused: { type: boolean }
        held: { type: boolean }
        series: { oneOf: [{ $ref: "#/components/schemas/Series" }, { type: "null" }] }
        tieTo: { $ref: "#/components/schemas/SeatOrNone" }
        asked: { $ref: "#/components/schemas/Seats", description: The seats whose answer is needed. }
        timeLeft: { type: [integer, "null"], description: "The deciding seat's milliseconds at `updated`, if its clock runs." }

    # The people at a table

    People:
      type: object
      required: [paused, held, series, tieTo, proposal, question, outcome, may, awaited, hints, talk]
      properties:
        paused: { type: boolean }
        held: { type: boolean, description: "No person plays, and the bots wait for one whose seat they were given unasked." }
        series:
          description: Null in a first game with no `bestOf`.
          oneOf: [{ $ref: "#/components/schemas/Series" }, { type: "null" }]
        tieTo: { $ref: "#/components/schemas/SeatOrNone", description: The seat that wins if it shares the best score. }
        proposal: { oneOf: [{ $ref: "#/components/schemas/Proposal" }, { type: "null" }] }
        question: { type: [integer, "null"], description: "The number of `proposal`, to answer it by." }
        outcome: { oneOf: [{ $ref: "#/components/schemas/Outcome" }, { type: "null" }] }
        may: { type: array, items: { $ref: "#/components/schemas/Right" } }
        awaited: { $ref: "#/components/schemas/Seats", description: The seats that the clocks are waiting for. }
        hints: { type: boolean }
        talk:
          description: How many messages there are. Null unless the viewer has a seat and there are other screens.
          type: [integer, "null"]
    Series:
      description: The tally of a game's rematches.
      type: object
      required: [game, bestOf, wins, winner]
      properties:
        game: { type: integer, description: "This game's number, from 1." }
        bestOf: { type: [integer, "null"] }
        wins: { type: array, items: { type: integer }, description: "By seat, with this game once it is over." }
        winner: { $ref: "#/components/schemas/SeatOrNone" }
    QuestionKind: { enum: [pause, takeback, bot, reissue] }
    Proposal:
      description: Something that the other people at the table must agree to.
      type: object
      required: [kind, by, seat, waitingFor]
      properties:
        kind: { $ref: "#/components/schemas/QuestionKind" }
        by: { $ref: "#/components/schemas/Seat" }
        seat: { $ref: "#/components/schemas/SeatOrNone", description: "The seat to hand to a bot, or to issue again." }
        waitingFor: { $ref: "#/components/schemas/Seats" }
    Outcome:
      description: How the last question ended, or what was last done to a seat with no question.
      type: object
      required: [number, kind, by, seat, result, who, at]
      properties:
        number: { type: integer, description: The question's. }
        kind: { $ref: "#/components/schemas/QuestionKind" }
        by: { $ref: "#/components/schemas/SeatOrNone", description: Null for a host with no seat. }
        seat: { $ref: "#/components/schemas/SeatOrNone" }
        result: { enum: [agreed, declined, withdrawn, lapsed] }
        who: { $ref: "#/components/schemas/SeatOrNone", description: "Who declined, or whose return made it lapse." }
        at: { type: integer, description: The length of the log then. }
    Right:
      description: An action that the viewer may take now.
      type: object
      required: [action, seat, ask]
      properties:
        action: { enum: [undo, resign, pause, resume, reclaim, leave, accept, decline, bot, reissue, rename] }
        seat: { $ref: "#/components/schemas/SeatOrNone", description: "The seat that it is for, if it names one." }
        ask: { $ref: "#/components/schemas/Seats", description: Who would have to agree. }
    Action:
      type: object
      properties:
        version:
          description: A stale one gets 409. Send it with `undo`, so that a repeated request does not undo twice.
          type: integer
      oneOf:
        - type: object
          required: [action]
          properties:
            action:
              description: |
                - `undo` goes back to just before the last turn's tile was laid, taking bots' replies back too. The same
                  tiles come again. With other people it is possible until one of their seats moves, even by a bot that
                  stands in, and not after a treasure tile or a shepherd's token was seen. On a free board it takes back
                  one entry.
                - `resign` puts the seat out of the running. From then on its only action is `rename`.
                - `pause` stops the clocks and the moves, and `resume` starts them again.
                - `reclaim` takes one's own seat back from the bot.
                - `leave` opens a guest's own seat again, while the game is `waiting`.
              enum: [undo, resign, pause, resume, reclaim, leave]
        - description: Answers `View.proposal`. Its author withdraws it with `decline`.
          type: object
          required: [action]
          properties:
            action: { enum: [accept, decline] }
            question: { type: integer, description: "`View.question`, so that the answer cannot land on a later one." }
        - description: |
            Hands a seat to a bot: an open one for good, one's own, or with no clock that of someone who is not connected.
          type: object
          required: [action, seat, level]
          properties:
            action: { const: bot }
            seat: { $ref: "#/components/schemas/Seat" }
            level: { $ref: "#/components/schemas/Level" }
        - description: |
            Revokes the tokens of that seat's party, and with a `human` seat the host's. The seat is `vacant` until
            someone joins with `code`.
          type: object
          required: [action, seat, code]
          properties:
            action: { const: reissue }
            seat: { $ref: "#/components/schemas/Seat" }
            code: { $ref: "#/components/schemas/Secret" }
        - type: object
          required: [action, name]
          properties:
            action: { const: rename }
            name: { type: string, minLength: 1, maxLength: 40 }

    # Talk and push

    Reaction: { enum: [hello, luck, nice, oops, thanks, played] }
    Saying:
      oneOf:
        - { type: object, required: [text], properties: { text: { type: string, minLength: 1, maxLength: 200 } } }
        - { type: object, required: [reaction], properties: { reaction: { $ref: "#/components/schemas/Reaction" } } }
        - { type: object, required: [mute], properties: { mute: { $ref: "#/components/schemas/Seats" } } }
    Talk:
      type: object
      required: [muted, messages]
      properties:
        muted: { $ref: "#/components/schemas/Seats" }
        messages: { type: array, items: { $ref: "#/components/schemas/Message" } }
    Message:
      type: object
      required: [number, seat, text, reaction, time]
      properties:
        number: { type: integer, description: From 1. }
        seat: { $ref: "#/components/schemas/Seat" }
        text: { type: [string, "null"] }
        reaction: { oneOf: [{ $ref: "#/components/schemas/Reaction" }, { type: "null" }] }
        time: { type: integer, description: Seconds since 1970. }
    Subscription:
      description: A browser's `PushSubscription` as JSON. Without `keys`, that `endpoint` is dropped.
      type: object
      required: [endpoint]
      properties:
        endpoint: { type: string }
        expirationTime: { type: [number, "null"] }
        keys:
          description: "`p256dh` and `auth`."
          type: object
          additionalProperties: { type: string }
    Alert:
      description: What a push message holds.
      type: object
      required: [game, alert, rivals, timeLeft]
      properties:
        game: { type: string }
        alert: { enum: [start, turn, reminder, answer, stand-in, over] }
        rivals: { type: array, items: { type: string } }
        timeLeft: { type: [integer, "null"], description: "Milliseconds on the seat's clock, while the clocks run." }

    # Study

    RatedMove:
      type: object
      required: [move, win, margin, exact]
      properties:
        move: { type: string }
        win: { type: number, description: The mover's chance of winning after it. }
        margin: { type: number, description: The mover's expected lead after it. }
        exact: { type: boolean, description: The endgame solver gave these. }
        merit:
          description: On the best move only, what sets it apart from most others, if anything does.
          type: object
          required: [code, feature, seat, points]
          properties:
            code: { $ref: "#/components/schemas/Merit" }
            feature: { oneOf: [{ $ref: "#/components/schemas/AreaType" }, { type: "null" }] }
            seat: { $ref: "#/components/schemas/SeatOrNone", description: The rival concerned. }
            points: { type: [integer, "null"] }
    Merit:
      enum: [closes, traps, hinders, opens-way-in, joins, claims, helps, guards, saves-meeple, extra-tile, goods, points]
    Grade: { enum: [best, good, inaccuracy, mistake, blunder] }
    ReasonTopic: { enum: [closing, claiming, majority, finishing, growing, joining, figures, extras, replies, points] }
    Reason:
      description: Why a move was worse than the best. review.md explains the fields.
      type: object
      required: [kind, code, topic, feature, seat, figure, action, points, against, outs, light, cause, text]
      properties:
        kind: { type: string }
        code: { type: string }
        topic: { $ref: "#/components/schemas/ReasonTopic" }
        feature: { oneOf: [{ $ref: "#/components/schemas/AreaType" }, { type: "null" }] }
        seat: { $ref: "#/components/schemas/SeatOrNone" }
        figure: { oneOf: [{ $ref: "#/components/schemas/Figure" }, { type: "null" }] }
        action: { type: [string, "null"] }
        points: { type: [integer, "null"] }
        against: { type: [integer, "null"] }
        outs:
          type: [object, "null"]
          required: [what, played, best, of, text]
          properties:
            what: { enum: [closes, fits, holes, cities, joins, gains] }
            played: { type: integer }
            best: { type: integer }
            of: { type: integer }
            text: { type: string }
        light:
          type: [object, "null"]
          required: [features, move, area, hole]
          properties:
            features: { type: array, items: { type: integer }, description: Ids in the view before the move. }
            move: { enum: [played, best] }
            area: { type: [integer, "null"], description: On the tile of `move`. }
            hole:
              type: [object, "null"]
              required: [x, "y"]
              properties: { x: { type: integer }, "y": { type: integer } }
        cause: { oneOf: [{ $ref: "#/components/schemas/Reason" }, { type: "null" }] }
        text: { type: string, description: The English sentence. }
    ReviewedMove:
      type: object
      required: [index, number, seat, move, best, loss, winLoss, win, wins, margin, luck, grade, exact, close, ms, reason, top]
      properties:
        index: { type: integer, description: "Of the log's entry, so the position before it is `?at=index`." }
        number: { type: integer, description: "Counts the tiles laid, from 1." }
        seat: { $ref: "#/components/schemas/Seat" }
        move: { type: string }
        best: { type: string }
        loss: { type: number, description: Points given up against the best move. }
        winLoss: { type: number, description: Winning chance given up against the best move. }
        win: { type: number, description: The mover's chance after the move. }
        wins: { type: array, items: { type: number }, description: Every seat's chance after the move. }
        margin: { type: number, description: The mover's expected lead after the move. }
        luck: { type: number, description: Points that the draw gave against an average draw. }
        grade: { $ref: "#/components/schemas/Grade" }
        exact: { type: boolean }
        close: { type: boolean, description: "Another move is best, but by little or not for certain." }
        ms: { type: [integer, "null"], description: The time that the player took. }
        reason: { oneOf: [{ $ref: "#/components/schemas/Reason" }, { type: "null" }] }
        top: { type: array, items: { $ref: "#/components/schemas/RatedMove" }, description: The best few moves. }
    Review:
      type: object
      required: [done, total, moves, players]
      properties:
        done: { type: boolean }
        total: { type: integer }
        date: { $ref: "#/components/schemas/DatePlayed" }
        moves: { type: array, items: { $ref: "#/components/schemas/ReviewedMove" } }
        players:
          type: array
          items:
            type: object
            required: [seat, averageLoss, luck, worst]
            properties:
              seat: { $ref: "#/components/schemas/Seat" }
              averageLoss: { type: number }
              luck: { type: number }
              worst: { type: array, items: { type: integer }, description: The `index` of the seat's worst moves. }

    # Lines

    LineStart:
      oneOf:
        - { type: object, required: [from], properties: { from: { $ref: "#/components/schemas/StoredPosition" } } }
        - type: object
          required: [record]
          properties:
            record: { type: string, description: "Of up to 8 kB, and with only built-in sets." }
    Line:
      allOf: [{ $ref: "#/components/schemas/LineStart" }]
      type: object
      properties:
        moves:
          description: |
            Chance is named as on a free board, or left to a new seed with each request. Before the first move and after the last, whatever
            is forced is played too. So take a line's moves back from the view's `log`, where all are settled.
          type: array
          maxItems: 1000
          items: { type: string }
    LineSearch:
      allOf: [{ $ref: "#/components/schemas/Line" }]
      type: object
      properties:
        ms: { type: integer, minimum: 1, maximum: 5000, description: "The time to think: 1,000 unless given." }
        move: { type: string, description: "For an analysis, a move to search as deeply as the best. For a verdict, the move to judge." }
    Verdict:
      type: object
      required: [review, refutation]
      properties:
        review: { $ref: "#/components/schemas/Review", description: It has that one move. }
        refutation:
          description: The next draw on which the move costs most, and the reply. Null unless a rival draws next.
          type: [object, "null"]
          required: [seat, move, count, of, win, winAnyway]
          properties:
            seat: { $ref: "#/components/schemas/Seat" }
            move: { type: string }
            count: { type: integer, description: The tiles of that kind. }
            of: { type: integer, description: All the tiles that could be drawn. }
            win: { type: number, description: The rival's chance after the reply. }
            winAnyway: { type: number, description: The rival's chance with that tile after the best move. }
    Reply:
      description: A tile that may be drawn, and the best move for it.
      allOf: [{ $ref: "#/components/schemas/RatedMove" }]
      type: object
      required: [draw, kind, count, chance]
      properties:
        draw: { type: string, description: The move that draws it. }
        kind: { type: string }
        count: { type: integer }
        chance: { type: number, description: Among the tiles of its pile. }

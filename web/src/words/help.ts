export const help = {
  title: "How to play",
  intro: "Together you build a landscape, one tile at a time, and put your figures on it to earn points. When the tiles run out, the highest score wins.",
  basics: "The basics",
  expansions: "Expansions",
  tinyCity: "In this game a finished city of just two tiles scores only 1 a tile and 1 a pennant.",
  standin: "These layouts are stand-ins, not the printed ones.",
  topics: {
    turn: {
      title: "Your turn",
      text: [
        "Lay your tile next to the others so that every edge matches: road to road, city to city, field to field.",
        "You may then stand one meeple on that tile, on something that nobody holds yet. Whatever the tile finished now scores, and its meeples come home.",
      ],
    },
    road: {
      title: "Roads",
      text: ["A road is finished when both its ends stop, or it makes a loop. It scores 1 a tile, finished or at the end of the game."],
    },
    city: {
      title: "Cities",
      text: ["A city is finished when its wall is closed. It scores 2 a tile and 2 a pennant, or half that if it is still open at the end."],
    },
    monastery: {
      title: "Monasteries",
      text: ["A monastery scores 9 once eight tiles surround it. At the end it scores 1, and 1 for each neighbour."],
    },
    field: {
      title: "Fields",
      text: ["A meeple in a field lies down as a farmer and stays for good. At the end the field scores 3 for each finished city that it touches."],
    },
    oldField: {
      title: "Fields, first edition",
      text: ["A meeple in a field lies down as a farmer and stays for good. At the end each finished city pays 4, once, to whoever has the most farmers in all the fields around it."],
    },
    majority: {
      title: "Sharing and stealing",
      text: ["You cannot step onto something that is held, but you can start nearby and join the two. Whoever has the most meeples there takes the points; in a tie, each scores in full."],
    },
    river: {
      title: "The River",
      text: ["The game opens at the source. Each tile must continue the river until the lake ends it, and two tiles running may not bend the same way. You place meeples as usual, but never on the water."],
    },
    abbot: {
      title: "The Abbot",
      text: ["Your abbot stands on a monastery or in a garden, which scores the same way. On a later turn, instead of placing a figure, you may call him home and score 1, and 1 for each neighbour."],
    },
    inns: {
      title: "Inns & Cathedrals",
      text: [
        "A finished road with an inn scores 2 a tile. A finished city with a cathedral scores 3 a tile and 3 a pennant. Left unfinished, either scores nothing.",
        "Your big meeple counts as two when deciding who holds something.",
      ],
    },
    traders: {
      title: "Traders & Builders",
      text: [
        "Finish any city and you take its wine, grain and cloth. The most of each good is worth 10 at the end.",
        "Put your builder on a road or city that you hold: extend it later, and you lay a second tile that turn. Put your pig in a field that you farm, and it pays you 1 more a city.",
      ],
    },
    labyrinth: {
      title: "Labyrinth",
      text: [
        "Draw from the common pile or from your own eight treasure tiles. Forests end roads, and a coat of arms adds 2 to a finished road.",
        "When you score something with treasures on it, choose one: a secret tile from its stack goes into your crown, and the other treasures score 2 each. Next turn you lay that tile as well as the one you draw, with a figure only on the second.",
        "At the end, each tile left in your stack or crown scores 1.",
      ],
    },
    dragon: {
      title: "Princess & Dragon",
      text: [
        "A volcano brings the dragon to its tile. After a tile with the dragon’s sign it takes six steps, chosen by the players in turn, and sends home the figures that it meets. It never returns to a tile in one walk.",
        "Instead of placing a figure you may call the fairy to your follower: she keeps the dragon off that tile, and gives 1 at the start of your turn and 3 when he is scored. A princess may send a knight of her city home, and a portal takes your follower to anything free and unfinished.",
      ],
    },
    tower: {
      title: "The Tower",
      text: [
        "Instead of placing a figure, add a floor to any foundation or open tower. It may capture a follower in its row or column, as far away as it has floors. A meeple on top closes a tower.",
        "Two players who hold each other’s followers exchange them. Once a turn you may buy one back for 3 points.",
      ],
    },
    mayor: {
      title: "Abbey & Mayor",
      text: [
        "Instead of drawing, you may lay your abbey in a hole with four sides. It is a monastery, and closes whatever ends at it. Your mayor counts once for each pennant in his city. Your wagon may move on to something nearby once it has scored.",
        "Your barn goes on a corner where four fields meet. The field’s farmers score at once and go home, and any who join it later get 1 a city. At the end the barn scores 4 a city.",
      ],
    },
    sheep: {
      title: "Hills & Sheep",
      text: [
        "Put your shepherd in a field and draw a token. Whenever you extend that field, draw again or score 1 a sheep. A wolf loses the flock, and a flock that is still out at the end scores nothing.",
        "A follower on a hill wins a tie. Each vineyard adds 3 to a monastery that is finished beside it.",
      ],
    },
    king: {
      title: "King & Robber",
      text: ["Finish the largest city so far and you take the king; the longest road, and you take the robber. At the end the king scores 1 for every finished city, and the robber 1 for every finished road."],
    },
    statue: {
      title: "Statues",
      text: ["Each season has one statue. A tile laid on any of the eight places around it may take two meeples, on different things."],
    },
    winter: {
      title: "Winter",
      text: ["Lay a Winter tile and score 2 for each picture of highwaymen and each Autumn tile among the eight around it."],
    },
    spring: {
      title: "Spring",
      text: ["Lay a Spring tile and score 3 for each garden and 1 for each Spring tile among the eight around it."],
    },
    plainSeasons: {
      title: "Summer and Autumn",
      text: ["Their own rules are unknown, so they are played as plain landscape."],
    },
    wild: {
      title: "Winter Edition",
      text: ["It plays like the base game, with twelve more tiles that show wild animals. With the Winter season, each animal beside a Winter tile that you lay scores 2."],
    },
  },
};

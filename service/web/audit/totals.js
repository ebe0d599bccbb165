// Each player's totals over the hands of many files, as the service has them for one.

const isTotalled = (hand) => hand.played_for !== null && hand.players.some(({ key }) => key);

/** The hands whose money can be read, each once, in the order of play as far as it is known. */
export function handsTotalled(hands) {
  const copies = Map.groupBy(hands.filter(isTotalled), ({ identity }) => identity);
  const once = [...copies.values()].map(([first]) => first);
  const [timed, untimed] = [once.filter((h) => h.started), once.filter((h) => !h.started)];
  return [...timed.sort((a, b) => (a.started > b.started) - (a.started < b.started)), ...untimed];
}

/** A list of standings for each money, the most played first. Each begins with its winner. */
export function standingsByMoney(totalled) {
  return [...Map.groupBy(totalled, ({ money }) => money.name).values()]
    .sort((a, b) => b.length - a.length)
    .map(standingsOf);
}

/** Whether some hands are of other games, which have no part in luck or the showdown counts. */
export const hasOtherGames = (standings) =>
  standings.some(({ hands, omahaHands }) => omahaHands < hands);

function standingsOf(hands) {
  const { money } = hands.find((hand) => hand.money.unit > 1) ?? hands[0]; // cents, if any has them
  const results = hands.flatMap((hand) =>
    hand.players.filter(({ key }) => key).map((player) => resultOf(player, hand, money)),
  );
  return [...Map.groupBy(results, ({ player }) => player.key).values()]
    .map((own) => standingOf(own, money))
    .sort((a, b) => b.net - a.net);
}

function resultOf(player, hand, money) {
  const scale = money.unit / hand.money.unit;
  const [net, expected, rake] = [player.net, player.expected_net, player.rake];
  return { player, hand, net: scale * net, expected: scale * expected, rake: scale * rake };
}

function standingOf(results, money) {
  const sum = (of) => results.reduce((total, result) => total + Number(of(result)), 0);
  const [net, expected] = [sum((result) => result.net), sum((result) => result.expected)];
  const latest = results.findLast(({ hand }) => hand.started) ?? results.at(-1);
  return {
    player: latest.player.known_as,
    money,
    results,
    hands: results.length,
    omahaHands: sum(({ hand }) => hand.is_omaha),
    net,
    expected,
    luck: net - expected,
    rake: sum(({ rake }) => rake),
    showdowns: sum(({ player }) => player.saw_showdown),
    scoops: sum(({ player }) => player.scooped),
    quartered: sum(({ player }) => player.quartered),
    allIns: sum(({ player, hand }) => player.saw_showdown && hand.all_in !== null),
  };
}

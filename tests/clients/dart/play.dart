// Plays both games through `host` with the generated client, and scores a round.
import 'dart:convert';

import 'package:referee/api.dart';

Future<void> playSkullKing(SkullKingApi api, String seed, List<String> players) async {
  final seats = [for (final player in players) Listener(player: .present(player))];
  final options = SkullKingOptions(
    edition: .present('2021'),
    kraken: .present(false),
    mermaidTakesKing: .present(0),
  );
  final start = await api.skullKingNew(
    SkullKingNewRequest(players: players, options: .present(options), seed: .present(seed)),
  );
  var table = (await api.skullKingHost(SkullKingHostRequest(state: start!.state, seats: seats)))!;
  final cards = table.seats[0].view.state.players.expand((player) => player.hand);
  print('unknown cards: ${cards.where((card) => card == null).length}');
  while (table.awaited.isNotEmpty) {
    final seat = table.seats.firstWhere((each) => each.choices.isNotEmpty);
    final request = SkullKingHostRequest(
      state: jsonDecode(jsonEncode(table.state)),
      seats: seats,
      sender: .present(seat.player),
      move: .present(seat.choices.first.move),
    );
    table = (await api.skullKingHost(request))!;
  }
  print(table.seats[0].events.last.message);
}

Future<void> playCoup(CoupApi api, String seed, List<String> players) async {
  final seats = [for (final player in players) Listener(player: .present(player))];
  final options = CoupOptions(autoReveal: .present(false));
  final start = await api.coupNew(
    CoupNewRequest(players: players, options: .present(options), seed: .present(seed)),
  );
  var table = (await api.coupHost(CoupHostRequest(state: start!.state, seats: seats)))!;
  for (var moves = 0; table.awaited.isNotEmpty; moves++) {
    final seat = table.seats.firstWhere((each) => each.choices.isNotEmpty);
    final request = CoupHostRequest(
      state: table.state,
      seats: seats,
      sender: .present(seat.player),
      move: .present(seat.choices[moves % seat.choices.length].move),
    );
    table = (await api.coupHost(request))!;
  }
  print(table.seats[0].events.last.message);
}

Future<void> main(List<String> arguments) async {
  final [server, seed, ...players] = arguments;
  final client = ApiClient(basePath: server);
  final (skullKing, coup) = (SkullKingApi(client), CoupApi(client));
  await playSkullKing(skullKing, seed, players);
  await playCoup(coup, seed, players);

  final entries = [
    SkullKingEntry(bid: 3, won: 3, bonus: .present(10)),
    SkullKingEntry(bid: 0, won: 0),
  ];
  final round = SkullKingScoreRequest(cardsDealt: 3, players: entries);
  final lines = (await skullKing.skullKingScore(round))!.players;
  print('points: ${lines.map((line) => line.points).join(' ')}');

  print('rules: ${(await skullKing.skullKingRules())!.title}, ${(await coup.coupRules())!.title}');
  print('words: ${(await ServiceApi(client).wordsJson(lang: 'de'))!.language}');
  try {
    await coup.coupNew(CoupNewRequest(players: ['Ann', 'Ann']));
  } on ApiException catch (refusal) {
    print('refused: ${refusal.code}');
  }
}

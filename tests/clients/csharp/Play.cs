// Plays both games through `host` with the generated client, and scores a round.
using System;
using System.Linq;
using System.Net.Http;
using Newtonsoft.Json;
using Referee.Api;
using Referee.Client;
using Referee.Model;

var (server, seed) = (args[0], args[1]);
var http = new HttpClient(new HttpClientHandler { UseProxy = false });
var (skullKing, coup) = (new SkullKingApi(http, server), new CoupApi(http, server));
var players = args[2..].ToList();
var seats = players.Select(player => new Listener(player: player)).ToList();

{
    var options = new SkullKingOptions(edition: "2021", kraken: false, mermaidTakesKing: 0);
    var start = skullKing.SkullKingNew(new(players: players, options: options, seed: seed));
    var table = skullKing.SkullKingHost(new(state: start.State, seats: seats));
    var forwarded = JsonConvert.DeserializeObject<SkullKingPacket>(table.Seats[0].ToJson());
    var hands = forwarded.View.State.Players.Select(player => player.Hand);
    Console.WriteLine($"unknown cards: {hands.Sum(hand => hand.Count(card => card == null))}");
    while (table.Seats.Find(each => each.Choices.Any()) is { } seat)
    {
        var stored = OpaqueJson.Parse(table.State.ToString());
        table = skullKing.SkullKingHost(
            new(state: stored, seats: seats, sender: seat.Player, move: seat.Choices[0].Move));
    }
    Console.WriteLine(table.Seats[0].Events.Last().Message);
}
{
    var options = new CoupOptions(autoReveal: false);
    var start = coup.CoupNew(new(players: players, options: options, seed: seed));
    var table = coup.CoupHost(new(state: start.State, seats: seats));
    for (var moves = 0; table.Seats.Find(each => each.Choices.Any()) is { } seat; moves++)
    {
        var move = seat.Choices[moves % seat.Choices.Count].Move;
        table = coup.CoupHost(new(state: table.State, seats: seats, sender: seat.Player, move: move));
    }
    Console.WriteLine(table.Seats[0].Events.Last().Message);
}

var round = new SkullKingScoreRequest(
    cardsDealt: 3, players: new() { new(bid: 3, won: 3, bonus: 10), new(bid: 0, won: 0) });
var lines = skullKing.SkullKingScore(round).Players;
Console.WriteLine($"points: {string.Join(" ", lines.Select(line => line.Points))}");

Console.WriteLine($"rules: {skullKing.SkullKingRules().Title}, {coup.CoupRules().Title}");
Console.WriteLine($"words: {new ServiceApi(http, server).WordsJson(lang: "de").Language}");
try
{
    coup.CoupNew(new(players: new() { "Ann", "Ann" }));
}
catch (ApiException refusal)
{
    Console.WriteLine($"refused: {refusal.ErrorCode}");
}

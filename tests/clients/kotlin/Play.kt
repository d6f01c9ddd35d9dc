// Plays both games through `host` with the generated client, and scores a round.
import referee.apis.*
import referee.infrastructure.ClientException
import referee.models.*

fun playSkullKing(api: SkullKingApi, seed: String, players: List<String>) {
    val seats = players.map { Listener(player = it) }
    val options = SkullKingOptions(edition = "2021", kraken = false, mermaidTakesKing = 0)
    val start = api.skullKingNew(SkullKingNewRequest(players, options = options, seed = seed))
    var table = api.skullKingHost(SkullKingHostRequest(start.state, seats))
    val cards = table.seats[0].view.state.players.flatMap { it.hand }
    println("unknown cards: ${cards.count { it == null }}")
    while (true) {
        val seat = table.seats.find { it.choices.isNotEmpty() } ?: break
        val stored = OpaqueJson(table.state.toString())
        val move = seat.choices.first().move
        table = api.skullKingHost(SkullKingHostRequest(stored, seats, move, sender = seat.player))
    }
    println(table.seats[0].events.last().message)
}

fun playCoup(api: CoupApi, seed: String, players: List<String>) {
    val seats = players.map { Listener(player = it) }
    val options = CoupOptions(autoReveal = false)
    val start = api.coupNew(CoupNewRequest(players, options = options, seed = seed))
    var table = api.coupHost(CoupHostRequest(start.state, seats))
    var moves = 0
    while (true) {
        val seat = table.seats.find { it.choices.isNotEmpty() } ?: break
        val move = seat.choices[moves++ % seat.choices.size].move
        table = api.coupHost(CoupHostRequest(table.state, seats, move, sender = seat.player))
    }
    println(table.seats[0].events.last().message)
}

fun main(args: Array<String>) {
    val (server, seed) = args
    val skullKing = SkullKingApi(server)
    val coup = CoupApi(server)
    playSkullKing(skullKing, seed, args.drop(2))
    playCoup(coup, seed, args.drop(2))

    val entries = listOf(SkullKingEntry(bid = 3, won = 3, bonus = 10), SkullKingEntry(bid = 0, won = 0))
    val lines = skullKing.skullKingScore(SkullKingScoreRequest(cardsDealt = 3, players = entries)).players
    println("points: ${lines.joinToString(" ") { it.points.toString() }}")

    println("rules: ${skullKing.skullKingRules().title}, ${coup.coupRules().title}")
    println("words: ${ServiceApi(server).wordsJson(lang = "de").language}")
    try {
        coup.coupNew(CoupNewRequest(listOf("Ann", "Ann")))
    } catch (refusal: ClientException) {
        println("refused: ${refusal.statusCode}")
    }
}

package okhttp3.Headers.Companion

fun Map<String, String>.toHeaders(): okhttp3.Headers = okhttp3.Headers.of(this)

package okhttp3.HttpUrl.Companion

fun String.toHttpUrlOrNull(): okhttp3.HttpUrl? = okhttp3.HttpUrl.parse(this)

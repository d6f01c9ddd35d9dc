package okhttp3.MediaType.Companion

fun String.toMediaTypeOrNull(): okhttp3.MediaType? = okhttp3.MediaType.parse(this)

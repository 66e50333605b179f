"""Taiwan's own languages. Their speakers read Chinese more easily than English, and Babel knows few of their names."""

#: By code: what to call it until its translator says otherwise, then the other names that may be typed.
NAMES = {
    "nan": ("台語", "台灣台語", "台灣話", "台文", "閩南語", "台灣閩南語",
            "Taiwanese", "Taiwanese Hokkien", "Hokkien", "Taigi", "Tâi-gí"),
    "hak": ("客語", "客家語", "客家話", "台灣客語", "Hakka"),
    "ami": ("阿美語", "Amis", "Pangcah"),
    "bnn": ("布農語", "Bunun"),
    "ckv": ("噶瑪蘭語", "Kavalan"),
    "dru": ("魯凱語", "Rukai"),
    "fos": ("西拉雅語", "Siraya"),
    "pwn": ("排灣語", "Paiwan"),
    "pyu": ("卑南語", "Puyuma"),
    "ssf": ("邵語", "Thao"),
    "sxr": ("拉阿魯哇語", "Saaroa", "Hla'alua"),
    "szy": ("撒奇萊雅語", "Sakizaya"),
    "tao": ("達悟語", "雅美語", "Yami"),
    "tay": ("泰雅語", "Atayal"),
    "trv": ("賽德克語、太魯閣語", "賽德克語", "太魯閣語", "Seediq", "Truku"),
    "tsu": ("鄒語", "Tsou"),
    "xnb": ("卡那卡那富語", "Kanakanavu"),
    "xsy": ("賽夏語", "Saisiyat"),
}  # fmt: skip

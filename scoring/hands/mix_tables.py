"""Written by `python -m tools.pattern_mixes`, and read by `mixes.py`."""

SINGAPORE = """
ABCDEGH0:cfcf ABCE0:3030 aABCDEGH0:cfcf aABCE0:3030 aaABCDEGH0:cfcf aaABCE0:3030
aaabcfgkpquwABCE0:a0a0 aaabcfgkpqwABCEFG0:a0a0 aaabcfgkqABCEGH0:8a8a aaabcfgkqABCE0:2020
aaabcfgkquABCE0:aaaa aaabcfgpquwABCE0:a0a0 aaabcfgpqwABCEFG0:a0a0 aaabcfgqABCEGH0:8a8a
aaabcfgqABCE0:2020 aaabcfgquABCE0:aaaa aaabcfkpqsuwABCE0:a0a0 aaabcfkpqswABCEFG0:a0a0
aaabcfkqsABCEGH0:8a8a aaabcfkqsABCE0:2020 aaabcfkqsuABCE0:aaaa aaabfgkpquwABCE0:5050
aaabfgkpqwABCEFG0:5050 aaabfgkqABCEGH0:4545 aaabfgkqABCE0:1010 aaabfgkquABCE0:5555
aaabfgpquwABCE0:5050 aaabfgpqwABCEFG0:5050 aaabfgqABCEGH0:4545 aaabfgqABCE0:1010 aaabfgquABCE0:5555
aaabfkpqsuwABCE0:5050 aaabfkpqswABCEFG0:5050 aaabfkqsABCEGH0:4545 aaabfkqsABCE0:1010
aaabfkqsuABCE0:5555 aaacfgkpquwABCE0:5050 aaacfgkpqwABCEFG0:5050 aaacfgkqABCEGH0:4545
aaacfgkqABCE0:1010 aaacfgkquABCE0:5555 aaacfgpquwABCE0:5050 aaacfgpqwABCEFG0:5050
aaacfgqABCEGH0:4545 aaacfgqABCE0:1010 aaacfgquABCE0:5555 aaacfkpqsuwABCE0:5050
aaacfkpqswABCEFG0:5050 aaacfkqsABCEGH0:4545 aaacfkqsABCE0:1010 aaacfkqsuABCE0:5555
aaafgkpquwABCE0:f0f0 aaafgkpqwABCEFG0:f0f0 aaafgkqABCEGH0:cfcf aaafgkqABCE0:3030 aaafgkquABCE0:ffff
aaafgpquwABCE0:f0f0 aaafgpqwABCEFG0:f0f0 aaafgqABCEGH0:cfcf aaafgqABCE0:3030 aaafgquABCE0:ffff
aaafkpqsuwABCE0:f0f0 aaafkpqswABCEFG0:f0f0 aaafkpquwABCE0:f0f0 aaafkpqwABCEFG0:f0f0
aaafkqABCEGH0:cfcf aaafkqABCE0:3030 aaafkqsABCEGH0:cfcf aaafkqsABCE0:3030 aaafkqsuABCE0:ffff
aaafkquABCE0:ffff aaafpquwABCE0:f0f0 aaafpqwABCEFG0:f0f0 aaafqABCEGH0:cfcf aaafqABCE0:3030
aaafquABCE0:ffff aaagpqABCEFG0:f0f0 aaagqABCDEGH0:cfcf aaagqABCE0:3030 aaapqABCEFG0:f0f0
aaaqABCDEGH0:cfcf aaaqABCE0:3030 aabABCDEGH0:4545 aabABCE0:1010 aabcABCDEGH0:8a8a aabcABCE0:2020
aabcfABCEGH0:8a8a aabcfABCE0:2020 aabcfgABCEGH0:cfcf aabcfgABCE0:3030 aabcfgkABCEGH0:cfcf
aabcfgkABCE0:3030 aabcfgklABCEGH0:8a8a aabcfgklABCE0:2020 aabcfgklpuwABCE0:a0a0
aabcfgklpwABCEFG0:a0a0 aabcfgkluABCE0:aaaa aabcfgkpuwABCE0:f0f0 aabcfgkpwABCEFG0:f0f0
aabcfgkuABCE0:ffff aabcfglABCEGH0:8a8a aabcfglABCE0:2020 aabcfglpuwABCE0:a0a0 aabcfglpwABCEFG0:a0a0
aabcfgluABCE0:aaaa aabcfgpuwABCE0:f0f0 aabcfgpwABCEFG0:f0f0 aabcfguABCE0:ffff aabcfkABCEGH0:8a8a
aabcfkABCE0:2020 aabcfklpsuwABCE0:f0f0 aabcfklpswABCEFG0:f0f0 aabcfklsABCEGH0:cfcf
aabcfklsABCE0:3030 aabcfklsuABCE0:ffff aabcfkpsuwABCE0:f0f0 aabcfkpswABCEFG0:f0f0
aabcfkpuwABCE0:a0a0 aabcfkpwABCEFG0:a0a0 aabcfksABCEGH0:cfcf aabcfksABCE0:3030 aabcfksuABCE0:ffff
aabcfkuABCE0:aaaa aabcfpuwABCE0:a0a0 aabcfpwABCEFG0:a0a0 aabcfuABCE0:aaaa aabcgABCDEGH0:8a8a
aabcgABCE0:2020 aabcglABCDEGH0:8a8a aabcglABCE0:2020 aabcglpABCEFG0:a0a0 aabcgpABCEFG0:a0a0
aabcpABCEFG0:a0a0 aabfABCEGH0:4545 aabfABCE0:1010 aabfgABCEGH0:4545 aabfgABCE0:1010
aabfgkABCEGH0:4545 aabfgkABCE0:1010 aabfgklABCEGH0:4545 aabfgklABCE0:1010 aabfgklpuwABCE0:5050
aabfgklpwABCEFG0:5050 aabfgkluABCE0:5555 aabfgkpuwABCE0:5050 aabfgkpwABCEFG0:5050 aabfgkuABCE0:5555
aabfglABCEGH0:4545 aabfglABCE0:1010 aabfglpuwABCE0:5050 aabfglpwABCEFG0:5050 aabfgluABCE0:5555
aabfgpuwABCE0:5050 aabfgpwABCEFG0:5050 aabfguABCE0:5555 aabfkABCEGH0:4545 aabfkABCE0:1010
aabfklpsuwABCE0:5050 aabfklpswABCEFG0:5050 aabfklsABCEGH0:4545 aabfklsABCE0:1010 aabfklsuABCE0:5555
aabfkpsuwABCE0:5050 aabfkpswABCEFG0:5050 aabfkpuwABCE0:5050 aabfkpwABCEFG0:5050 aabfksABCEGH0:4545
aabfksABCE0:1010 aabfksuABCE0:5555 aabfkuABCE0:5555 aabfpuwABCE0:5050 aabfpwABCEFG0:5050
aabfuABCE0:5555 aabgABCDEGH0:4545 aabgABCE0:1010 aabglABCDEGH0:4545 aabglABCE0:1010
aabglpABCEFG0:5050 aabgpABCEFG0:5050 aabpABCEFG0:5050 aacABCDEGH0:4545 aacABCE0:1010
aacfABCEGH0:4545 aacfABCE0:1010 aacfgABCEGH0:4545 aacfgABCE0:1010 aacfgkABCEGH0:4545
aacfgkABCE0:1010 aacfgklABCEGH0:4545 aacfgklABCE0:1010 aacfgklpuwABCE0:5050 aacfgklpwABCEFG0:5050
aacfgkluABCE0:5555 aacfgkpuwABCE0:5050 aacfgkpwABCEFG0:5050 aacfgkuABCE0:5555 aacfglABCEGH0:4545
aacfglABCE0:1010 aacfglpuwABCE0:5050 aacfglpwABCEFG0:5050 aacfgluABCE0:5555 aacfgpuwABCE0:5050
aacfgpwABCEFG0:5050 aacfguABCE0:5555 aacfkABCEGH0:4545 aacfkABCE0:1010 aacfklpsuwABCE0:5050
aacfklpswABCEFG0:5050 aacfklsABCEGH0:4545 aacfklsABCE0:1010 aacfklsuABCE0:5555 aacfkpsuwABCE0:5050
aacfkpswABCEFG0:5050 aacfkpuwABCE0:5050 aacfkpwABCEFG0:5050 aacfksABCEGH0:4545 aacfksABCE0:1010
aacfksuABCE0:5555 aacfkuABCE0:5555 aacfpuwABCE0:5050 aacfpwABCEFG0:5050 aacfuABCE0:5555
aacgABCDEGH0:4545 aacgABCE0:1010 aacglABCDEGH0:4545 aacglABCE0:1010 aacglpABCEFG0:5050
aacgpABCEFG0:5050 aacpABCEFG0:5050 aafABCEGH0:cfcf aafABCE0:3030 aafgABCEGH0:cfcf aafgABCE0:3030
aafgkABCEGH0:cfcf aafgkABCE0:3030 aafgklABCEGH0:cfcf aafgklABCE0:3030 aafgklpuwABCE0:f0f0
aafgklpwABCEFG0:f0f0 aafgkluABCE0:ffff aafgkpuwABCE0:f0f0 aafgkpwABCEFG0:f0f0 aafgkuABCE0:ffff
aafglABCEGH0:cfcf aafglABCE0:3030 aafglpuwABCE0:f0f0 aafglpwABCEFG0:f0f0 aafgluABCE0:ffff
aafgpuwABCE0:f0f0 aafgpwABCEFG0:f0f0 aafguABCE0:ffff aafkABCEGH0:cfcf aafkABCE0:3030
aafklABCEGH0:cfcf aafklABCE0:3030 aafklpsuwABCE0:f0f0 aafklpswABCEFG0:f0f0 aafklpuwABCE0:f0f0
aafklpwABCEFG0:f0f0 aafklsABCEGH0:cfcf aafklsABCE0:3030 aafklsuABCE0:ffff aafkluABCE0:ffff
aafkpsuwABCE0:f0f0 aafkpswABCEFG0:f0f0 aafkpuwABCE0:f0f0 aafkpwABCEFG0:f0f0 aafksABCEGH0:cfcf
aafksABCE0:3030 aafksuABCE0:ffff aafkuABCE0:ffff aaflABCEGH0:cfcf aaflABCE0:3030 aaflpuwABCE0:f0f0
aaflpwABCEFG0:f0f0 aafluABCE0:ffff aafpuwABCE0:f0f0 aafpwABCEFG0:f0f0 aafuABCE0:ffff
aagABCDEGH0:cfcf aagABCE0:3030 aaglABCDEGH0:cfcf aaglABCE0:3030 aaglpABCEFG0:f0f0 aagpABCEFG0:f0f0
aalABCDEGH0:cfcf aalABCE0:3030 aalpABCEFG0:f0f0 aapABCEFG0:f0f0 abABCDEGH0:4545 abABCE0:1010
abcABCDEGH0:cfcf abcABCE0:3030 abcfABCEGH0:cfcf abcfABCE0:3030 abcfgABCEGH0:cfcf abcfgABCE0:3030
abcfgkABCEGH0:cfcf abcfgkABCE0:3030 abcfgkpuwABCE0:f0f0 abcfgkpwABCEFG0:f0f0 abcfgkuABCE0:ffff
abcfgpuwABCE0:f0f0 abcfgpwABCEFG0:f0f0 abcfguABCE0:ffff abcfkABCEGH0:cfcf abcfkABCE0:3030
abcfkmpsuwABCE0:f0f0 abcfkmpswABCEFG0:f0f0 abcfkmsABCEGH0:cfcf abcfkmsABCE0:3030 abcfkmsuABCE0:ffff
abcfkpsuwABCE0:f0f0 abcfkpswABCEFG0:f0f0 abcfkpuwABCE0:f0f0 abcfkpwABCEFG0:f0f0 abcfksABCEGH0:cfcf
abcfksABCE0:3030 abcfksuABCE0:ffff abcfkuABCE0:ffff abcfpuwABCE0:f0f0 abcfpwABCEFG0:f0f0
abcfuABCE0:ffff abcgABCDEGH0:cfcf abcgABCE0:3030 abcgpABCEFG0:f0f0 abcpABCEFG0:f0f0 abfABCEGH0:4545
abfABCE0:1010 abfgABCEGH0:4545 abfgABCE0:1010 abfgkABCEGH0:4545 abfgkABCE0:1010 abfgkpuwABCE0:5050
abfgkpwABCEFG0:5050 abfgkuABCE0:5555 abfgpuwABCE0:5050 abfgpwABCEFG0:5050 abfguABCE0:5555
abfkABCEGH0:4545 abfkABCE0:1010 abfkmpsuwABCE0:5050 abfkmpswABCEFG0:5050 abfkmsABCEGH0:4545
abfkmsABCE0:1010 abfkmsuABCE0:5555 abfkpsuwABCE0:5050 abfkpswABCEFG0:5050 abfkpuwABCE0:5050
abfkpwABCEFG0:5050 abfksABCEGH0:4545 abfksABCE0:1010 abfksuABCE0:5555 abfkuABCE0:5555
abfpuwABCE0:5050 abfpwABCEFG0:5050 abfuABCE0:5555 abgABCDEGH0:4545 abgABCE0:1010 abgpABCEFG0:5050
abpABCEFG0:5050 acABCDEGH0:4545 acABCE0:1010 acfABCEGH0:4545 acfABCE0:1010 acfgABCEGH0:4545
acfgABCE0:1010 acfgkABCEGH0:4545 acfgkABCE0:1010 acfgkpuwABCE0:5050 acfgkpwABCEFG0:5050
acfgkuABCE0:5555 acfgpuwABCE0:5050 acfgpwABCEFG0:5050 acfguABCE0:5555 acfkABCEGH0:4545
acfkABCE0:1010 acfkmpsuwABCE0:5050 acfkmpswABCEFG0:5050 acfkmsABCEGH0:4545 acfkmsABCE0:1010
acfkmsuABCE0:5555 acfkpsuwABCE0:5050 acfkpswABCEFG0:5050 acfkpuwABCE0:5050 acfkpwABCEFG0:5050
acfksABCEGH0:4545 acfksABCE0:1010 acfksuABCE0:5555 acfkuABCE0:5555 acfpuwABCE0:5050
acfpwABCEFG0:5050 acfuABCE0:5555 acgABCDEGH0:4545 acgABCE0:1010 acgpABCEFG0:5050 acpABCEFG0:5050
afABCEGH0:cfcf afABCE0:3030 afgABCEGH0:cfcf afgABCE0:3030 afgkABCEGH0:cfcf afgkABCE0:3030
afgkpuwABCE0:f0f0 afgkpwABCEFG0:f0f0 afgkuABCE0:ffff afgnABCEGH0:cfcf afgnABCE0:3030
afgnpuwABCE0:f0f0 afgnpwABCEFG0:f0f0 afgnuABCE0:ffff afgpuwABCE0:f0f0 afgpwABCEFG0:f0f0
afguABCE0:ffff afkABCEGH0:cfcf afkABCE0:3030 afkmpsuwABCE0:a0a0 afkmpswABCEFG0:a0a0
afkmsABCEGH0:8a8a afkmsABCE0:2020 afkmsuABCE0:aaaa afkpsuwABCE0:a0a0 afkpswABCEFG0:a0a0
afkpuwABCE0:f0f0 afkpwABCEFG0:f0f0 afksABCEGH0:8a8a afksABCE0:2020 afksuABCE0:aaaa afkuABCE0:ffff
afpuwABCE0:f0f0 afpwABCEFG0:f0f0 afuABCE0:ffff agABCDEGH0:cfcf agABCE0:3030 agnABCDEGH0:cfcf
agnABCE0:3030 agnpABCEFG0:f0f0 agpABCEFG0:f0f0 apABCEFG0:f0f0 bABCDEGH0:4545 bABCE0:1010
bcABCDEGH0:cfcf bcABCE0:3030 bcfABCEGH0:cfcf bcfABCE0:3030 bcfgABCEGH0:cfcf bcfgABCE0:3030
bcfgkABCEGH0:cfcf bcfgkABCE0:3030 bcfgkmABCEGH0:cfcf bcfgkmABCE0:3030 bcfgkmpuwABCE0:f0f0
bcfgkmpwABCEFG0:f0f0 bcfgkmuABCE0:ffff bcfgkpruwABCE0:f0f0 bcfgkprwABCEFG0:f0f0 bcfgkpuwABCE0:f0f0
bcfgkpwABCEFG0:f0f0 bcfgkrABCEGH0:cfcf bcfgkrABCE0:3030 bcfgkruABCE0:ffff bcfgkuABCE0:ffff
bcfgmABCEGH0:cfcf bcfgmABCE0:3030 bcfgmpuwABCE0:f0f0 bcfgmpwABCEFG0:f0f0 bcfgmuABCE0:ffff
bcfgpruwABCE0:f0f0 bcfgprwABCEFG0:f0f0 bcfgpuwABCE0:f0f0 bcfgpwABCEFG0:f0f0 bcfgrABCEGH0:cfcf
bcfgrABCE0:3030 bcfgruABCE0:ffff bcfguABCE0:ffff bcfkABCEGH0:cfcf bcfkABCE0:3030 bcfkprsuwABCE0:f0f0
bcfkprswABCEFG0:f0f0 bcfkpuwABCE0:f0f0 bcfkpwABCEFG0:f0f0 bcfkrsABCEGH0:cfcf bcfkrsABCE0:3030
bcfkrsuABCE0:ffff bcfkuABCE0:ffff bcfpuwABCE0:f0f0 bcfpwABCEFG0:f0f0 bcfuABCE0:ffff bcgABCDEGH0:cfcf
bcgABCE0:3030 bcgmABCDEGH0:cfcf bcgmABCE0:3030 bcgmpABCEFG0:f0f0 bcgpABCEFG0:f0f0 bcpABCEFG0:f0f0
bfABCEGH0:4545 bfABCE0:1010 bfgABCEGH0:4545 bfgABCE0:1010 bfgkABCEGH0:4545 bfgkABCE0:1010
bfgkmABCEGH0:4545 bfgkmABCE0:1010 bfgkmpuwABCE0:5050 bfgkmpwABCEFG0:5050 bfgkmuABCE0:5555
bfgkpuwABCE0:5050 bfgkpwABCEFG0:5050 bfgkuABCE0:5555 bfgmABCEGH0:4545 bfgmABCE0:1010
bfgmpuwABCE0:5050 bfgmpwABCEFG0:5050 bfgmuABCE0:5555 bfgpuwABCE0:5050 bfgpwABCEFG0:5050
bfguABCE0:5555 bfkABCEGH0:4545 bfkABCE0:1010 bfkpuwABCE0:5050 bfkpwABCEFG0:5050 bfkuABCE0:5555
bfpuwABCE0:5050 bfpwABCEFG0:5050 bfuABCE0:5555 bgABCDEGH0:4545 bgABCE0:1010 bgmABCDEGH0:4545
bgmABCE0:1010 bgmpABCEFG0:5050 bgpABCEFG0:5050 bpABCEFG0:5050 cABCDEGH0:4545 cABCE0:1010
cfABCEGH0:4545 cfABCE0:1010 cfgABCEGH0:4545 cfgABCE0:1010 cfgkABCEGH0:4545 cfgkABCE0:1010
cfgkmABCEGH0:4545 cfgkmABCE0:1010 cfgkmpuwABCE0:5050 cfgkmpwABCEFG0:5050 cfgkmuABCE0:5555
cfgkpuwABCE0:5050 cfgkpwABCEFG0:5050 cfgkuABCE0:5555 cfgmABCEGH0:4545 cfgmABCE0:1010
cfgmpuwABCE0:5050 cfgmpwABCEFG0:5050 cfgmuABCE0:5555 cfgpuwABCE0:5050 cfgpwABCEFG0:5050
cfguABCE0:5555 cfkABCEGH0:4545 cfkABCE0:1010 cfkpuwABCE0:5050 cfkpwABCEFG0:5050 cfkuABCE0:5555
cfpuwABCE0:5050 cfpwABCEFG0:5050 cfuABCE0:5555 cgABCDEGH0:4545 cgABCE0:1010 cgmABCDEGH0:4545
cgmABCE0:1010 cgmpABCEFG0:5050 cgpABCEFG0:5050 cpABCEFG0:5050 dDEGH0:cf dE0:30 dgDEGH0:cf dgE0:30
dgpEFG0:f0 dhjDEGH0:cf dhjE0:30 dhjnEGH0:cf dhjnE0:30 dhjnpEFG0:f0 dhjpEFG0:f0 dpEFG0:f0
eADEGH0:cf00 eAE0:3000 egADEGH0:cf00 egAE0:3000 egpAEFG0:f000 ehADEGH0:cf00 ehAE0:3000 ehnAEGH0:cf00
ehnAE0:3000 ehnpAEFG0:f000 ehpAEFG0:f000 epAEFG0:f000 fABCEGH0:cfcf fABCE0:3030 fgABCEGH0:cfcf
fgABCE0:3030 fgkABCEGH0:cfcf fgkABCE0:3030 fgkmABCEGH0:8a8a fgkmABCE0:2020 fgkmpuwABCE0:a0a0
fgkmpwABCEFG0:a0a0 fgkmuABCE0:aaaa fgkpuwABCE0:f0f0 fgkpwABCEFG0:f0f0 fgkuABCE0:ffff fgmABCEGH0:8a8a
fgmABCE0:2020 fgmpuwABCE0:a0a0 fgmpwABCEFG0:a0a0 fgmuABCE0:aaaa fgnABCEGH0:cfcf fgnABCE0:3030
fgnpuwABCE0:f0f0 fgnpwABCEFG0:f0f0 fgnuABCE0:ffff fgpuwABCE0:f0f0 fgpwABCEFG0:f0f0 fguABCE0:ffff
fhiABCEGH0:cfcf fhiABCE0:3030 fhinABCEGH0:cfcf fhinABCE0:3030 fhinpuwABCE0:f0f0 fhinpwABCEFG0:f0f0
fhinuABCE0:ffff fhipuwABCE0:f0f0 fhipwABCEFG0:f0f0 fhiuABCE0:ffff fkABCEGH0:cfcf fkABCE0:3030
fkptuwABCE0:f0f0 fkptwABCEFG0:f0f0 fkpuwABCE0:f0f0 fkpwABCEFG0:f0f0 fktABCEGH0:cfcf fktABCE0:3030
fktuABCE0:ffff fkuABCE0:ffff fpuwABCE0:f0f0 fpwABCEFG0:f0f0 fuABCE0:ffff gABCDEGH0:cfcf gABCE0:3030
gmABCDEGH0:8a8a gmABCE0:2020 gmpABCEFG0:a0a0 gnABCDEGH0:cfcf gnABCE0:3030 gnpABCEFG0:f0f0 goGH0:f0f
gopAEFG0:f0f0 gpABCEFG0:f0f0 hABCDEGH0:cfcf hABCE0:3030 hnABCDEGH0:cfcf hnABCE0:3030 hnpABCEFG0:f0f0
hoGH0:f0f hopAEFG0:f0f0 hpABCEFG0:f0f0 hpxAEFG0:f0f0 hxDGH0:f0f oGH0:f0f opAEFG0:f0f0 opsAEFG0:f0f0
osGH0:f0f pABCEFG0:f0f0 pvAEFG0:f0f0 vDGH0:f0f
"""

HONG_KONG = """
ABCD0:ffff aCD0:ffff aeCDEF0:ffff aegCDEF0:ffff aehCDEF0:ffff agCD0:ffff ahCD0:ffff bABCD0:ffff
bbABCD0:ffff bbbcdefgikF0:a0a bbbcdefgikmDEF0:aaaa bbbcdefgkF0:a0a bbbcdefgkmDEF0:aaaa
bbbcdefikmoDEF0:aaaa bbbcdefikoF0:a0a bbbcdfgikABD0:aaaa bbbcdfgikmABD0:aaaa bbbcdfgikmtABD0:aaaa
bbbcdfgiktABD0:aaaa bbbcdfgkABD0:aaaa bbbcdfgkmABD0:aaaa bbbcdfgkmtABD0:aaaa bbbcdfgktABD0:aaaa
bbbcdfikmoABD0:aaaa bbbcdfikmotABD0:aaaa bbbcdfikoABD0:aaaa bbbcdfikotABD0:aaaa bbbcefgikF0:505
bbbcefgikmDEF0:5555 bbbcefgkF0:505 bbbcefgkmDEF0:5555 bbbcefikmoDEF0:5555 bbbcefikoF0:505
bbbcfgikABD0:5555 bbbcfgikmABD0:5555 bbbcfgikmtABD0:5555 bbbcfgiktABD0:5555 bbbcfgkABD0:5555
bbbcfgkmABD0:5555 bbbcfgkmtABD0:5555 bbbcfgktABD0:5555 bbbcfikmoABD0:5555 bbbcfikmotABD0:5555
bbbcfikoABD0:5555 bbbcfikotABD0:5555 bbbdefgikF0:505 bbbdefgikmDEF0:5555 bbbdefgkF0:505
bbbdefgkmDEF0:5555 bbbdefikmoDEF0:5555 bbbdefikoF0:505 bbbdfgikABD0:5555 bbbdfgikmABD0:5555
bbbdfgikmtABD0:5555 bbbdfgiktABD0:5555 bbbdfgkABD0:5555 bbbdfgkmABD0:5555 bbbdfgkmtABD0:5555
bbbdfgktABD0:5555 bbbdfikmoABD0:5555 bbbdfikmotABD0:5555 bbbdfikoABD0:5555 bbbdfikotABD0:5555
bbbefgikF0:f0f bbbefgikmDEF0:ffff bbbefgkF0:f0f bbbefgkmDEF0:ffff bbbefikF0:f0f bbbefikmDEF0:ffff
bbbefikmoDEF0:ffff bbbefikoF0:f0f bbbefkF0:f0f bbbefkmDEF0:ffff bbbegkCDEF0:ffff bbbekCDEF0:ffff
bbbfgikABD0:ffff bbbfgikmABD0:ffff bbbfgikmtABD0:ffff bbbfgiktABD0:ffff bbbfgkABD0:ffff
bbbfgkmABD0:ffff bbbfgkmtABD0:ffff bbbfgktABD0:ffff bbbfikABD0:ffff bbbfikmABD0:ffff
bbbfikmoABD0:ffff bbbfikmotABD0:ffff bbbfikmtABD0:ffff bbbfikoABD0:ffff bbbfikotABD0:ffff
bbbfiktABD0:ffff bbbfkABD0:ffff bbbfkmABD0:ffff bbbfkmtABD0:ffff bbbfktABD0:ffff bbbgkABCD0:ffff
bbbkABCD0:ffff bbcABCD0:5555 bbcdABCD0:aaaa bbcdeCDEF0:aaaa bbcdefF0:a0a bbcdefgF0:f0f
bbcdefgiF0:f0f bbcdefgijF0:a0a bbcdefgijmDEF0:aaaa bbcdefgimDEF0:ffff bbcdefgjF0:a0a
bbcdefgjmDEF0:aaaa bbcdefgmDEF0:ffff bbcdefiF0:a0a bbcdefijmoDEF0:ffff bbcdefijoF0:f0f
bbcdefimDEF0:aaaa bbcdefimoDEF0:ffff bbcdefioF0:f0f bbcdefmDEF0:aaaa bbcdegCDEF0:aaaa
bbcdegjCDEF0:aaaa bbcdfABD0:aaaa bbcdfgABD0:ffff bbcdfgiABD0:ffff bbcdfgijABD0:aaaa
bbcdfgijmABD0:aaaa bbcdfgijmtABD0:aaaa bbcdfgijtABD0:aaaa bbcdfgimABD0:ffff bbcdfgimtABD0:ffff
bbcdfgitABD0:ffff bbcdfgjABD0:aaaa bbcdfgjmABD0:aaaa bbcdfgjmtABD0:aaaa bbcdfgjtABD0:aaaa
bbcdfgmABD0:ffff bbcdfgmtABD0:ffff bbcdfgtABD0:ffff bbcdfiABD0:aaaa bbcdfijmoABD0:ffff
bbcdfijmotABD0:ffff bbcdfijoABD0:ffff bbcdfijotABD0:ffff bbcdfimABD0:aaaa bbcdfimoABD0:ffff
bbcdfimotABD0:ffff bbcdfimtABD0:aaaa bbcdfioABD0:ffff bbcdfiotABD0:ffff bbcdfitABD0:aaaa
bbcdfmABD0:aaaa bbcdfmtABD0:aaaa bbcdftABD0:aaaa bbcdgABCD0:aaaa bbcdgjABCD0:aaaa bbceCDEF0:5555
bbcefF0:505 bbcefgF0:505 bbcefgiF0:505 bbcefgijF0:505 bbcefgijmDEF0:5555 bbcefgimDEF0:5555
bbcefgjF0:505 bbcefgjmDEF0:5555 bbcefgmDEF0:5555 bbcefiF0:505 bbcefijmoDEF0:5555 bbcefijoF0:505
bbcefimDEF0:5555 bbcefimoDEF0:5555 bbcefioF0:505 bbcefmDEF0:5555 bbcegCDEF0:5555 bbcegjCDEF0:5555
bbcfABD0:5555 bbcfgABD0:5555 bbcfgiABD0:5555 bbcfgijABD0:5555 bbcfgijmABD0:5555 bbcfgijmtABD0:5555
bbcfgijtABD0:5555 bbcfgimABD0:5555 bbcfgimtABD0:5555 bbcfgitABD0:5555 bbcfgjABD0:5555
bbcfgjmABD0:5555 bbcfgjmtABD0:5555 bbcfgjtABD0:5555 bbcfgmABD0:5555 bbcfgmtABD0:5555 bbcfgtABD0:5555
bbcfiABD0:5555 bbcfijmoABD0:5555 bbcfijmotABD0:5555 bbcfijoABD0:5555 bbcfijotABD0:5555
bbcfimABD0:5555 bbcfimoABD0:5555 bbcfimotABD0:5555 bbcfimtABD0:5555 bbcfioABD0:5555 bbcfiotABD0:5555
bbcfitABD0:5555 bbcfmABD0:5555 bbcfmtABD0:5555 bbcftABD0:5555 bbcgABCD0:5555 bbcgjABCD0:5555
bbdABCD0:5555 bbdeCDEF0:5555 bbdefF0:505 bbdefgF0:505 bbdefgiF0:505 bbdefgijF0:505
bbdefgijmDEF0:5555 bbdefgimDEF0:5555 bbdefgjF0:505 bbdefgjmDEF0:5555 bbdefgmDEF0:5555 bbdefiF0:505
bbdefijmoDEF0:5555 bbdefijoF0:505 bbdefimDEF0:5555 bbdefimoDEF0:5555 bbdefioF0:505 bbdefmDEF0:5555
bbdegCDEF0:5555 bbdegjCDEF0:5555 bbdfABD0:5555 bbdfgABD0:5555 bbdfgiABD0:5555 bbdfgijABD0:5555
bbdfgijmABD0:5555 bbdfgijmtABD0:5555 bbdfgijtABD0:5555 bbdfgimABD0:5555 bbdfgimtABD0:5555
bbdfgitABD0:5555 bbdfgjABD0:5555 bbdfgjmABD0:5555 bbdfgjmtABD0:5555 bbdfgjtABD0:5555 bbdfgmABD0:5555
bbdfgmtABD0:5555 bbdfgtABD0:5555 bbdfiABD0:5555 bbdfijmoABD0:5555 bbdfijmotABD0:5555
bbdfijoABD0:5555 bbdfijotABD0:5555 bbdfimABD0:5555 bbdfimoABD0:5555 bbdfimotABD0:5555
bbdfimtABD0:5555 bbdfioABD0:5555 bbdfiotABD0:5555 bbdfitABD0:5555 bbdfmABD0:5555 bbdfmtABD0:5555
bbdftABD0:5555 bbdgABCD0:5555 bbdgjABCD0:5555 bbeCDEF0:ffff bbefF0:f0f bbefgF0:f0f bbefgiF0:f0f
bbefgijF0:f0f bbefgijmDEF0:ffff bbefgimDEF0:ffff bbefgjF0:f0f bbefgjmDEF0:ffff bbefgmDEF0:ffff
bbefiF0:f0f bbefijF0:f0f bbefijmDEF0:ffff bbefijmoDEF0:ffff bbefijoF0:f0f bbefimDEF0:ffff
bbefimoDEF0:ffff bbefioF0:f0f bbefjF0:f0f bbefjmDEF0:ffff bbefmDEF0:ffff bbegCDEF0:ffff
bbegjCDEF0:ffff bbejCDEF0:ffff bbfABD0:ffff bbfgABD0:ffff bbfgiABD0:ffff bbfgijABD0:ffff
bbfgijmABD0:ffff bbfgijmtABD0:ffff bbfgijtABD0:ffff bbfgimABD0:ffff bbfgimtABD0:ffff bbfgitABD0:ffff
bbfgjABD0:ffff bbfgjmABD0:ffff bbfgjmtABD0:ffff bbfgjtABD0:ffff bbfgmABD0:ffff bbfgmtABD0:ffff
bbfgtABD0:ffff bbfiABD0:ffff bbfijABD0:ffff bbfijmABD0:ffff bbfijmoABD0:ffff bbfijmotABD0:ffff
bbfijmtABD0:ffff bbfijoABD0:ffff bbfijotABD0:ffff bbfijtABD0:ffff bbfimABD0:ffff bbfimoABD0:ffff
bbfimotABD0:ffff bbfimtABD0:ffff bbfioABD0:ffff bbfiotABD0:ffff bbfitABD0:ffff bbfjABD0:ffff
bbfjmABD0:ffff bbfjmtABD0:ffff bbfjtABD0:ffff bbfmABD0:ffff bbfmtABD0:ffff bbftABD0:ffff
bbgABCD0:ffff bbgjABCD0:ffff bbjABCD0:ffff bcABCD0:5555 bcdABCD0:ffff bcdeCDEF0:ffff bcdefF0:f0f
bcdefgF0:f0f bcdefgiF0:f0f bcdefgimDEF0:ffff bcdefgmDEF0:ffff bcdefiF0:f0f bcdefilmoDEF0:ffff
bcdefiloF0:f0f bcdefimDEF0:ffff bcdefimoDEF0:ffff bcdefioF0:f0f bcdefmDEF0:ffff bcdegCDEF0:ffff
bcdfABD0:ffff bcdfgABD0:ffff bcdfgiABD0:ffff bcdfgimABD0:ffff bcdfgimtABD0:ffff bcdfgitABD0:ffff
bcdfgmABD0:ffff bcdfgmtABD0:ffff bcdfgtABD0:ffff bcdfiABD0:ffff bcdfilmoABD0:ffff bcdfilmotABD0:ffff
bcdfiloABD0:ffff bcdfilotABD0:ffff bcdfimABD0:ffff bcdfimoABD0:ffff bcdfimotABD0:ffff
bcdfimtABD0:ffff bcdfioABD0:ffff bcdfiotABD0:ffff bcdfitABD0:ffff bcdfmABD0:ffff bcdfmtABD0:ffff
bcdftABD0:ffff bcdgABCD0:ffff bceCDEF0:5555 bcefF0:505 bcefgF0:505 bcefgiF0:505 bcefgimDEF0:5555
bcefgmDEF0:5555 bcefiF0:505 bcefilmoDEF0:5555 bcefiloF0:505 bcefimDEF0:5555 bcefimoDEF0:5555
bcefioF0:505 bcefmDEF0:5555 bcegCDEF0:5555 bcfABD0:5555 bcfgABD0:5555 bcfgiABD0:5555 bcfgimABD0:5555
bcfgimtABD0:5555 bcfgitABD0:5555 bcfgmABD0:5555 bcfgmtABD0:5555 bcfgtABD0:5555 bcfiABD0:5555
bcfilmoABD0:5555 bcfilmotABD0:5555 bcfiloABD0:5555 bcfilotABD0:5555 bcfimABD0:5555 bcfimoABD0:5555
bcfimotABD0:5555 bcfimtABD0:5555 bcfioABD0:5555 bcfiotABD0:5555 bcfitABD0:5555 bcfmABD0:5555
bcfmtABD0:5555 bcftABD0:5555 bcgABCD0:5555 bdABCD0:5555 bdeCDEF0:5555 bdefF0:505 bdefgF0:505
bdefgiF0:505 bdefgimDEF0:5555 bdefgmDEF0:5555 bdefiF0:505 bdefilmoDEF0:5555 bdefiloF0:505
bdefimDEF0:5555 bdefimoDEF0:5555 bdefioF0:505 bdefmDEF0:5555 bdegCDEF0:5555 bdfABD0:5555
bdfgABD0:5555 bdfgiABD0:5555 bdfgimABD0:5555 bdfgimtABD0:5555 bdfgitABD0:5555 bdfgmABD0:5555
bdfgmtABD0:5555 bdfgtABD0:5555 bdfiABD0:5555 bdfilmoABD0:5555 bdfilmotABD0:5555 bdfiloABD0:5555
bdfilotABD0:5555 bdfimABD0:5555 bdfimoABD0:5555 bdfimotABD0:5555 bdfimtABD0:5555 bdfioABD0:5555
bdfiotABD0:5555 bdfitABD0:5555 bdfmABD0:5555 bdfmtABD0:5555 bdftABD0:5555 bdgABCD0:5555 beCDEF0:ffff
befF0:f0f befgF0:f0f befgiF0:f0f befgimDEF0:ffff befgmDEF0:ffff befiF0:f0f befilmoDEF0:aaaa
befiloF0:a0a befimDEF0:ffff befimoDEF0:aaaa befioF0:a0a befmDEF0:ffff begCDEF0:ffff bfABD0:ffff
bfgABD0:ffff bfgiABD0:ffff bfgimABD0:ffff bfgimtABD0:ffff bfgitABD0:ffff bfgmABD0:ffff
bfgmtABD0:ffff bfgtABD0:ffff bfiABD0:ffff bfilmoABD0:aaaa bfilmotABD0:aaaa bfiloABD0:aaaa
bfilotABD0:aaaa bfimABD0:ffff bfimoABD0:aaaa bfimotABD0:aaaa bfimtABD0:ffff bfioABD0:aaaa
bfiotABD0:aaaa bfitABD0:ffff bfmABD0:ffff bfmtABD0:ffff bftABD0:ffff bgABCD0:ffff cABCD0:5555
cdABCD0:ffff cdeCDEF0:ffff cdefF0:f0f cdefgF0:f0f cdefgiF0:f0f cdefgilF0:f0f cdefgilmDEF0:ffff
cdefgimDEF0:ffff cdefgimsDEF0:ffff cdefgisF0:f0f cdefglF0:f0f cdefglmDEF0:ffff cdefgmDEF0:ffff
cdefgmsDEF0:ffff cdefgsF0:f0f cdefiF0:f0f cdefimDEF0:ffff cdefimosDEF0:ffff cdefiosF0:f0f
cdefmDEF0:ffff cdegCDEF0:ffff cdeglCDEF0:ffff cdfABD0:ffff cdfgABD0:ffff cdfgiABD0:ffff
cdfgilABD0:ffff cdfgilmABD0:ffff cdfgilmtABD0:ffff cdfgiltABD0:ffff cdfgimABD0:ffff cdfgimsABD0:ffff
cdfgimstABD0:ffff cdfgimtABD0:ffff cdfgisABD0:ffff cdfgistABD0:ffff cdfgitABD0:ffff cdfglABD0:ffff
cdfglmABD0:ffff cdfglmtABD0:ffff cdfgltABD0:ffff cdfgmABD0:ffff cdfgmsABD0:ffff cdfgmstABD0:ffff
cdfgmtABD0:ffff cdfgsABD0:ffff cdfgstABD0:ffff cdfgtABD0:ffff cdfiABD0:ffff cdfimABD0:ffff
cdfimosABD0:ffff cdfimostABD0:ffff cdfimtABD0:ffff cdfiosABD0:ffff cdfiostABD0:ffff cdfitABD0:ffff
cdfmABD0:ffff cdfmtABD0:ffff cdftABD0:ffff cdgABCD0:ffff cdglABCD0:ffff ceCDEF0:5555 cefF0:505
cefgF0:505 cefgiF0:505 cefgilF0:505 cefgilmDEF0:5555 cefgimDEF0:5555 cefglF0:505 cefglmDEF0:5555
cefgmDEF0:5555 cefiF0:505 cefimDEF0:5555 cefmDEF0:5555 cegCDEF0:5555 ceglCDEF0:5555 cfABD0:5555
cfgABD0:5555 cfgiABD0:5555 cfgilABD0:5555 cfgilmABD0:5555 cfgilmtABD0:5555 cfgiltABD0:5555
cfgimABD0:5555 cfgimtABD0:5555 cfgitABD0:5555 cfglABD0:5555 cfglmABD0:5555 cfglmtABD0:5555
cfgltABD0:5555 cfgmABD0:5555 cfgmtABD0:5555 cfgtABD0:5555 cfiABD0:5555 cfimABD0:5555 cfimtABD0:5555
cfitABD0:5555 cfmABD0:5555 cfmtABD0:5555 cftABD0:5555 cgABCD0:5555 cglABCD0:5555 dABCD0:5555
deCDEF0:5555 defF0:505 defgF0:505 defgiF0:505 defgilF0:505 defgilmDEF0:5555 defgimDEF0:5555
defglF0:505 defglmDEF0:5555 defgmDEF0:5555 defiF0:505 defimDEF0:5555 defmDEF0:5555 degCDEF0:5555
deglCDEF0:5555 dfABD0:5555 dfgABD0:5555 dfgiABD0:5555 dfgilABD0:5555 dfgilmABD0:5555
dfgilmtABD0:5555 dfgiltABD0:5555 dfgimABD0:5555 dfgimtABD0:5555 dfgitABD0:5555 dfglABD0:5555
dfglmABD0:5555 dfglmtABD0:5555 dfgltABD0:5555 dfgmABD0:5555 dfgmtABD0:5555 dfgtABD0:5555
dfiABD0:5555 dfimABD0:5555 dfimtABD0:5555 dfitABD0:5555 dfmABD0:5555 dfmtABD0:5555 dftABD0:5555
dgABCD0:5555 dglABCD0:5555 eCDEF0:ffff efF0:f0f efgF0:f0f efgiF0:f0f efgilF0:a0a efgilmDEF0:aaaa
efgimDEF0:ffff efglF0:a0a efglmDEF0:aaaa efgmDEF0:ffff efhF0:f0f efhmDEF0:ffff efiF0:f0f
efimDEF0:ffff efimpDEF0:ffff efipF0:f0f efmDEF0:ffff egCDEF0:ffff eglCDEF0:aaaa egnDEF0:ffff
ehCDEF0:ffff ehnDEF0:ffff ehqCDEF0:ffff enDEF0:ffff enoDEF0:ffff erCDEF0:ffff fABD0:ffff fgABD0:ffff
fgiABD0:ffff fgilABD0:aaaa fgilmABD0:aaaa fgilmtABD0:aaaa fgiltABD0:aaaa fgimABD0:ffff
fgimtABD0:ffff fgitABD0:ffff fglABD0:aaaa fglmABD0:aaaa fglmtABD0:aaaa fgltABD0:aaaa fgmABD0:ffff
fgmtABD0:ffff fgtABD0:ffff fhABD0:ffff fhmABD0:ffff fhmtABD0:ffff fhtABD0:ffff fiABD0:ffff
fimABD0:ffff fimpABD0:ffff fimptABD0:ffff fimtABD0:ffff fipABD0:ffff fiptABD0:ffff fitABD0:ffff
fmABD0:ffff fmtABD0:ffff ftABD0:ffff gABCD0:ffff glABCD0:aaaa hABCD0:ffff
"""

MALAYSIA_3P = """
aaabehklpFH0:f0f aaabehklprF0:f0f aaabehklprsABCE0:f0f0 aaabehklpsABCEGH0:f0f0 aaabehkpABCEF0:ffff
aaabehkprABCEF0:ffff aaabehlmpDFH4:f0f0f0f0f aaabehlmpFH4:f0000000000 aaabehlmpDFH6:f0000000000
aaabehlmprDF4:f00000000 aaabehlmprF4:f0000000000 aaabehlmprDF5:f0000000000
aaabehlmprsABCE4:f0f000000000 aaabehlmpsABCEGH4:f0f0f0f0f0f0 aaabehlpFH1:f0000 aaabehlpDFH2:f0f
aaabehlpFH2:f000000 aaabehlpDFH3:f0000 aaabehlpFH3:f00000000 aaabehlprDF1:f0f aaabehlprF1:f0000
aaabehlprDF2:f0000 aaabehlprF2:f000000 aaabehlprDF3:f000000 aaabehlprF3:f00000000
aaabehlprsABCE1:f0f0f0 aaabehlprsABCE2:f0000000 aaabehlprsABCE3:f000000000 aaabehlpsABCEGH1:f00000
aaabehlpsABCEGH2:f000f0f0 aaabehlpsABCEGH3:f000000000 aaabehmpABCDEF4:f0ffffffffff
aaabehmpF4:f0000000000 aaabehmpDF6:f0000000000 aaabehmprABCDEF4:f0ff00000000 aaabehmprF4:f0000000000
aaabehmprDF5:f0000000000 aaabehpABCEF1:ff0000 aaabehpABCDEF2:f000ffff aaabehpF2:f000000
aaabehpABCDEF3:f0000f0000 aaabehpF3:f00000000 aaabehprABCDEF1:f0ffff aaabehprF1:f0000
aaabehprABCDEF2:f00f0000 aaabehprF2:f000000 aaabehprABCDEF3:f00f000000 aaabehprF3:f00000000
aaabhklpqFH0:f0f aaabhklpqrF0:f0f aaabhklpqrsABCE0:f0f0 aaabhklpqsABCEGH0:f0f0 aaabhkpqABCEF0:ffff
aaabhkpqrABCEF0:ffff aaabhlmpqDFH4:f0f0f0f0f aaabhlmpqFH4:f0000000000 aaabhlmpqDFH6:f0000000000
aaabhlmpqrDF4:f00000000 aaabhlmpqrF4:f0000000000 aaabhlmpqrDF5:f0000000000
aaabhlmpqrsABCE4:f0f000000000 aaabhlmpqsABCEGH4:f0f0f0f0f0f0 aaabhlpqFH1:f0000 aaabhlpqDFH2:f0f
aaabhlpqFH2:f000000 aaabhlpqDFH3:f0000 aaabhlpqFH3:f00000000 aaabhlpqrDF1:f0f aaabhlpqrF1:f0000
aaabhlpqrDF2:f0000 aaabhlpqrF2:f000000 aaabhlpqrDF3:f000000 aaabhlpqrF3:f00000000
aaabhlpqrsABCE1:f0f0f0 aaabhlpqrsABCE2:f0000000 aaabhlpqrsABCE3:f000000000 aaabhlpqsABCEGH1:f00000
aaabhlpqsABCEGH2:f000f0f0 aaabhlpqsABCEGH3:f000000000 aaabhmpqABCDEF4:f0ffffffffff
aaabhmpqF4:f0000000000 aaabhmpqDF6:f0000000000 aaabhmpqrABCDEF4:f0ff00000000 aaabhmpqrF4:f0000000000
aaabhmpqrDF5:f0000000000 aaabhpqABCEF1:ff0000 aaabhpqABCDEF2:f000ffff aaabhpqF2:f000000
aaabhpqABCDEF3:f0000f0000 aaabhpqF3:f00000000 aaabhpqrABCDEF1:f0ffff aaabhpqrF1:f0000
aaabhpqrABCDEF2:f00f0000 aaabhpqrF2:f000000 aaabhpqrABCDEF3:f00f000000 aaabhpqrF3:f00000000
aaacdehklpF0:c0c aaacdehklprF0:c0c aaacdehklprsABCE0:c0c0 aaacdehklpsABCEG0:c0c0
aaacdehkpABCEF0:cccc aaacdehkprABCEF0:cccc aaacdehlmpDF4:c0c0c0c0c aaacdehlmpF4:c0000000000
aaacdehlmpDF6:c0000000000 aaacdehlmprDF4:c00000000 aaacdehlmprF4:c0000000000
aaacdehlmprDF5:c0000000000 aaacdehlmprsABCE4:c0c000000000 aaacdehlmpsABCEG4:c0c0c0c0c0c0
aaacdehlpF1:c0000 aaacdehlpDF2:c0c aaacdehlpF2:c000000 aaacdehlpDF3:c0000 aaacdehlpF3:c00000000
aaacdehlprDF1:c0c aaacdehlprF1:c0000 aaacdehlprDF2:c0000 aaacdehlprF2:c000000 aaacdehlprDF3:c000000
aaacdehlprF3:c00000000 aaacdehlprsABCE1:c0c0c0 aaacdehlprsABCE2:c0000000 aaacdehlprsABCE3:c000000000
aaacdehlpsABCEG1:c00000 aaacdehlpsABCEG2:c000c0c0 aaacdehlpsABCEG3:c000000000
aaacdehmpABCDEF4:c0cccccccccc aaacdehmpF4:c0000000000 aaacdehmpDF6:c0000000000
aaacdehmprABCDEF4:c0cc00000000 aaacdehmprF4:c0000000000 aaacdehmprDF5:c0000000000
aaacdehpABCEF1:cc0000 aaacdehpABCDEF2:c000cccc aaacdehpF2:c000000 aaacdehpABCDEF3:c0000c0000
aaacdehpF3:c00000000 aaacdehprABCDEF1:c0cccc aaacdehprF1:c0000 aaacdehprABCDEF2:c00c0000
aaacdehprF2:c000000 aaacdehprABCDEF3:c00c000000 aaacdehprF3:c00000000 aaacdhklpqF0:c0c
aaacdhklpqrF0:c0c aaacdhklpqrsABCE0:c0c0 aaacdhklpqsABCEG0:c0c0 aaacdhkpqABCEF0:cccc
aaacdhkpqrABCEF0:cccc aaacdhlmpqDF4:c0c0c0c0c aaacdhlmpqF4:c0000000000 aaacdhlmpqDF6:c0000000000
aaacdhlmpqrDF4:c00000000 aaacdhlmpqrF4:c0000000000 aaacdhlmpqrDF5:c0000000000
aaacdhlmpqrsABCE4:c0c000000000 aaacdhlmpqsABCEG4:c0c0c0c0c0c0 aaacdhlpqF1:c0000 aaacdhlpqDF2:c0c
aaacdhlpqF2:c000000 aaacdhlpqDF3:c0000 aaacdhlpqF3:c00000000 aaacdhlpqrDF1:c0c aaacdhlpqrF1:c0000
aaacdhlpqrDF2:c0000 aaacdhlpqrF2:c000000 aaacdhlpqrDF3:c000000 aaacdhlpqrF3:c00000000
aaacdhlpqrsABCE1:c0c0c0 aaacdhlpqrsABCE2:c0000000 aaacdhlpqrsABCE3:c000000000
aaacdhlpqsABCEG1:c00000 aaacdhlpqsABCEG2:c000c0c0 aaacdhlpqsABCEG3:c000000000
aaacdhmpqABCDEF4:c0cccccccccc aaacdhmpqF4:c0000000000 aaacdhmpqDF6:c0000000000
aaacdhmpqrABCDEF4:c0cc00000000 aaacdhmpqrF4:c0000000000 aaacdhmpqrDF5:c0000000000
aaacdhpqABCEF1:cc0000 aaacdhpqABCDEF2:c000cccc aaacdhpqF2:c000000 aaacdhpqABCDEF3:c0000c0000
aaacdhpqF3:c00000000 aaacdhpqrABCDEF1:c0cccc aaacdhpqrF1:c0000 aaacdhpqrABCDEF2:c00c0000
aaacdhpqrF2:c000000 aaacdhpqrABCDEF3:c00c000000 aaacdhpqrF3:c00000000 aaacehklpFH0:303
aaacehklprF0:303 aaacehklprsABCE0:3030 aaacehklpsABCEH0:3030 aaacehkpABCEF0:3333
aaacehkprABCEF0:3333 aaacehlmpDFH4:303030303 aaacehlmpFH4:30000000000 aaacehlmpDFH6:30000000000
aaacehlmprDF4:300000000 aaacehlmprF4:30000000000 aaacehlmprDF5:30000000000
aaacehlmprsABCE4:303000000000 aaacehlmpsABCEH4:303030303030 aaacehlpFH1:30000 aaacehlpDFH2:303
aaacehlpFH2:3000000 aaacehlpDFH3:30000 aaacehlpFH3:300000000 aaacehlprDF1:303 aaacehlprF1:30000
aaacehlprDF2:30000 aaacehlprF2:3000000 aaacehlprDF3:3000000 aaacehlprF3:300000000
aaacehlprsABCE1:303030 aaacehlprsABCE2:30000000 aaacehlprsABCE3:3000000000 aaacehlpsABCEH1:300000
aaacehlpsABCEH2:30003030 aaacehlpsABCEH3:3000000000 aaacehmpABCDEF4:303333333333
aaacehmpF4:30000000000 aaacehmpDF6:30000000000 aaacehmprABCDEF4:303300000000 aaacehmprF4:30000000000
aaacehmprDF5:30000000000 aaacehpABCEF1:330000 aaacehpABCDEF2:30003333 aaacehpF2:3000000
aaacehpABCDEF3:3000030000 aaacehpF3:300000000 aaacehprABCDEF1:303333 aaacehprF1:30000
aaacehprABCDEF2:30030000 aaacehprF2:3000000 aaacehprABCDEF3:3003000000 aaacehprF3:300000000
aaachklpqFH0:303 aaachklpqrF0:303 aaachklpqrsABCE0:3030 aaachklpqsABCEH0:3030 aaachkpqABCEF0:3333
aaachkpqrABCEF0:3333 aaachlmpqDFH4:303030303 aaachlmpqFH4:30000000000 aaachlmpqDFH6:30000000000
aaachlmpqrDF4:300000000 aaachlmpqrF4:30000000000 aaachlmpqrDF5:30000000000
aaachlmpqrsABCE4:303000000000 aaachlmpqsABCEH4:303030303030 aaachlpqFH1:30000 aaachlpqDFH2:303
aaachlpqFH2:3000000 aaachlpqDFH3:30000 aaachlpqFH3:300000000 aaachlpqrDF1:303 aaachlpqrF1:30000
aaachlpqrDF2:30000 aaachlpqrF2:3000000 aaachlpqrDF3:3000000 aaachlpqrF3:300000000
aaachlpqrsABCE1:303030 aaachlpqrsABCE2:30000000 aaachlpqrsABCE3:3000000000 aaachlpqsABCEH1:300000
aaachlpqsABCEH2:30003030 aaachlpqsABCEH3:3000000000 aaachmpqABCDEF4:303333333333
aaachmpqF4:30000000000 aaachmpqDF6:30000000000 aaachmpqrABCDEF4:303300000000 aaachmpqrF4:30000000000
aaachmpqrDF5:30000000000 aaachpqABCEF1:330000 aaachpqABCDEF2:30003333 aaachpqF2:3000000
aaachpqABCDEF3:3000030000 aaachpqF3:300000000 aaachpqrABCDEF1:303333 aaachpqrF1:30000
aaachpqrABCDEF2:30030000 aaachpqrF2:3000000 aaachpqrABCDEF3:3003000000 aaachpqrF3:300000000
aaadehklpFH0:303 aaadehklprF0:303 aaadehklprsABCE0:3030 aaadehklpsABCEH0:3030 aaadehkpABCEF0:3333
aaadehkprABCEF0:3333 aaadehlmpDFH4:303030303 aaadehlmpFH4:30000000000 aaadehlmpDFH6:30000000000
aaadehlmprDF4:300000000 aaadehlmprF4:30000000000 aaadehlmprDF5:30000000000
aaadehlmprsABCE4:303000000000 aaadehlmpsABCEH4:303030303030 aaadehlpFH1:30000 aaadehlpDFH2:303
aaadehlpFH2:3000000 aaadehlpDFH3:30000 aaadehlpFH3:300000000 aaadehlprDF1:303 aaadehlprF1:30000
aaadehlprDF2:30000 aaadehlprF2:3000000 aaadehlprDF3:3000000 aaadehlprF3:300000000
aaadehlprsABCE1:303030 aaadehlprsABCE2:30000000 aaadehlprsABCE3:3000000000 aaadehlpsABCEH1:300000
aaadehlpsABCEH2:30003030 aaadehlpsABCEH3:3000000000 aaadehmpABCDEF4:303333333333
aaadehmpF4:30000000000 aaadehmpDF6:30000000000 aaadehmprABCDEF4:303300000000 aaadehmprF4:30000000000
aaadehmprDF5:30000000000 aaadehpABCEF1:330000 aaadehpABCDEF2:30003333 aaadehpF2:3000000
aaadehpABCDEF3:3000030000 aaadehpF3:300000000 aaadehprABCDEF1:303333 aaadehprF1:30000
aaadehprABCDEF2:30030000 aaadehprF2:3000000 aaadehprABCDEF3:3003000000 aaadehprF3:300000000
aaadhklpqFH0:303 aaadhklpqrF0:303 aaadhklpqrsABCE0:3030 aaadhklpqsABCEH0:3030 aaadhkpqABCEF0:3333
aaadhkpqrABCEF0:3333 aaadhlmpqDFH4:303030303 aaadhlmpqFH4:30000000000 aaadhlmpqDFH6:30000000000
aaadhlmpqrDF4:300000000 aaadhlmpqrF4:30000000000 aaadhlmpqrDF5:30000000000
aaadhlmpqrsABCE4:303000000000 aaadhlmpqsABCEH4:303030303030 aaadhlpqFH1:30000 aaadhlpqDFH2:303
aaadhlpqFH2:3000000 aaadhlpqDFH3:30000 aaadhlpqFH3:300000000 aaadhlpqrDF1:303 aaadhlpqrF1:30000
aaadhlpqrDF2:30000 aaadhlpqrF2:3000000 aaadhlpqrDF3:3000000 aaadhlpqrF3:300000000
aaadhlpqrsABCE1:303030 aaadhlpqrsABCE2:30000000 aaadhlpqrsABCE3:3000000000 aaadhlpqsABCEH1:300000
aaadhlpqsABCEH2:30003030 aaadhlpqsABCEH3:3000000000 aaadhmpqABCDEF4:303333333333
aaadhmpqF4:30000000000 aaadhmpqDF6:30000000000 aaadhmpqrABCDEF4:303300000000 aaadhmpqrF4:30000000000
aaadhmpqrDF5:30000000000 aaadhpqABCEF1:330000 aaadhpqABCDEF2:30003333 aaadhpqF2:3000000
aaadhpqABCDEF3:3000030000 aaadhpqF3:300000000 aaadhpqrABCDEF1:303333 aaadhpqrF1:30000
aaadhpqrABCDEF2:30030000 aaadhpqrF2:3000000 aaadhpqrABCDEF3:3003000000 aaadhpqrF3:300000000
aaaehklpFH0:f0f aaaehklprF0:f0f aaaehklprsABCE0:f0f0 aaaehklpsABCEGH0:f0f0 aaaehkpABCEF0:ffff
aaaehkprABCEF0:ffff aaaehlmpDFH4:f0f0f0f0f aaaehlmpFH4:f0000000000 aaaehlmpDFH6:f0000000000
aaaehlmprDF4:f00000000 aaaehlmprF4:f0000000000 aaaehlmprDF5:f0000000000 aaaehlmprsABCE4:f0f000000000
aaaehlmpsABCEGH4:f0f0f0f0f0f0 aaaehlpFH1:f0000 aaaehlpDFH2:f0f aaaehlpFH2:f000000 aaaehlpDFH3:f0000
aaaehlpFH3:f00000000 aaaehlprDF1:f0f aaaehlprF1:f0000 aaaehlprDF2:f0000 aaaehlprF2:f000000
aaaehlprDF3:f000000 aaaehlprF3:f00000000 aaaehlprsABCE1:f0f0f0 aaaehlprsABCE2:f0000000
aaaehlprsABCE3:f000000000 aaaehlpsABCEGH1:f00000 aaaehlpsABCEGH2:f000f0f0 aaaehlpsABCEGH3:f000000000
aaaehmpABCDEF4:f0ffffffffff aaaehmpF4:f0000000000 aaaehmpDF6:f0000000000
aaaehmprABCDEF4:f0ff00000000 aaaehmprF4:f0000000000 aaaehmprDF5:f0000000000 aaaehpABCEF1:ff0000
aaaehpABCDEF2:f000ffff aaaehpF2:f000000 aaaehpABCDEF3:f0000f0000 aaaehpF3:f00000000
aaaehprABCDEF1:f0ffff aaaehprF1:f0000 aaaehprABCDEF2:f00f0000 aaaehprF2:f000000
aaaehprABCDEF3:f00f000000 aaaehprF3:f00000000 aaaeklpABCDEFGH0:ffff aaaekpABCDEF0:ffff
aaaelmpABCDEFGH4:ffffffffffff aaaelpABCDEFGH1:ff0000 aaaelpABCDEFGH2:ff00ffff
aaaelpABCDEFGH3:ff00000000 aaaempABCDEF4:ffffffffffff aaaepABCDEF1:ff0000 aaaepABCDEF2:ff00ffff
aaaepABCDEF3:ff00000000 aaahklpqFH0:f0f aaahklpqrF0:f0f aaahklpqrsABCE0:f0f0 aaahklpqsABCEGH0:f0f0
aaahkpqABCEF0:ffff aaahkpqrABCEF0:ffff aaahlmpqDFH4:f0f0f0f0f aaahlmpqFH4:f0000000000
aaahlmpqDFH6:f0000000000 aaahlmpqrDF4:f00000000 aaahlmpqrF4:f0000000000 aaahlmpqrDF5:f0000000000
aaahlmpqrsABCE4:f0f000000000 aaahlmpqsABCEGH4:f0f0f0f0f0f0 aaahlpqFH1:f0000 aaahlpqDFH2:f0f
aaahlpqFH2:f000000 aaahlpqDFH3:f0000 aaahlpqFH3:f00000000 aaahlpqrDF1:f0f aaahlpqrF1:f0000
aaahlpqrDF2:f0000 aaahlpqrF2:f000000 aaahlpqrDF3:f000000 aaahlpqrF3:f00000000 aaahlpqrsABCE1:f0f0f0
aaahlpqrsABCE2:f0000000 aaahlpqrsABCE3:f000000000 aaahlpqsABCEGH1:f00000 aaahlpqsABCEGH2:f000f0f0
aaahlpqsABCEGH3:f000000000 aaahmpqABCDEF4:f0ffffffffff aaahmpqF4:f0000000000 aaahmpqDF6:f0000000000
aaahmpqrABCDEF4:f0ff00000000 aaahmpqrF4:f0000000000 aaahmpqrDF5:f0000000000 aaahpqABCEF1:ff0000
aaahpqABCDEF2:f000ffff aaahpqF2:f000000 aaahpqABCDEF3:f0000f0000 aaahpqF3:f00000000
aaahpqrABCDEF1:f0ffff aaahpqrF1:f0000 aaahpqrABCDEF2:f00f0000 aaahpqrF2:f000000
aaahpqrABCDEF3:f00f000000 aaahpqrF3:f00000000 aabcdehABCEF1:cc0000 aabcdehABCDEF2:c000cccc
aabcdehF2:c000000 aabcdehABCDEF3:c0000c0000 aabcdehF3:c00000000 aabcdehkABCEF0:cccc aabcdehklF0:c0c
aabcdehklrF0:c0c aabcdehklrsABCE0:c0c0 aabcdehklsABCEG0:c0c0 aabcdehkrABCEF0:cccc aabcdehlF1:c0000
aabcdehlDF2:c0c aabcdehlF2:c000000 aabcdehlDF3:c0000 aabcdehlF3:c00000000 aabcdehlmDF4:c0c0c0c0c
aabcdehlmF4:c0000000000 aabcdehlmDF6:c0000000000 aabcdehlmrDF4:c00000000 aabcdehlmrF4:c0000000000
aabcdehlmrDF5:c0000000000 aabcdehlmrsABCE4:c0c000000000 aabcdehlmsABCEG4:c0c0c0c0c0c0
aabcdehlrDF1:c0c aabcdehlrF1:c0000 aabcdehlrDF2:c0000 aabcdehlrF2:c000000 aabcdehlrDF3:c000000
aabcdehlrF3:c00000000 aabcdehlrsABCE1:c0c0c0 aabcdehlrsABCE2:c0000000 aabcdehlrsABCE3:c000000000
aabcdehlsABCEG1:c00000 aabcdehlsABCEG2:c000c0c0 aabcdehlsABCEG3:c000000000
aabcdehmABCDEF4:c0cccccccccc aabcdehmF4:c0000000000 aabcdehmDF6:c0000000000
aabcdehmrABCDEF4:c0cc00000000 aabcdehmrF4:c0000000000 aabcdehmrDF5:c0000000000
aabcdehrABCDEF1:c0cccc aabcdehrF1:c0000 aabcdehrABCDEF2:c00c0000 aabcdehrF2:c000000
aabcdehrABCDEF3:c00c000000 aabcdehrF3:c00000000 aabcdhiklqF0:c0c aabcdhiklqrF0:c0c
aabcdhiklqrsABCE0:c0c0 aabcdhiklqsABCEG0:c0c0 aabcdhikqABCEF0:cccc aabcdhikqrABCEF0:cccc
aabcdhilmqDF4:c0c0c0c0c aabcdhilmqF4:c0000000000 aabcdhilmqDF6:c0000000000 aabcdhilmqrDF4:c00000000
aabcdhilmqrF4:c0000000000 aabcdhilmqrDF5:c0000000000 aabcdhilmqrsABCE4:c0c000000000
aabcdhilmqsABCEG4:c0c0c0c0c0c0 aabcdhilqF1:c0000 aabcdhilqDF2:c0c aabcdhilqF2:c000000
aabcdhilqDF3:c0000 aabcdhilqF3:c00000000 aabcdhilqrDF1:c0c aabcdhilqrF1:c0000 aabcdhilqrDF2:c0000
aabcdhilqrF2:c000000 aabcdhilqrDF3:c000000 aabcdhilqrF3:c00000000 aabcdhilqrsABCE1:c0c0c0
aabcdhilqrsABCE2:c0000000 aabcdhilqrsABCE3:c000000000 aabcdhilqsABCEG1:c00000
aabcdhilqsABCEG2:c000c0c0 aabcdhilqsABCEG3:c000000000 aabcdhimqABCDEF4:c0cccccccccc
aabcdhimqF4:c0000000000 aabcdhimqDF6:c0000000000 aabcdhimqrABCDEF4:c0cc00000000
aabcdhimqrF4:c0000000000 aabcdhimqrDF5:c0000000000 aabcdhiqABCEF1:cc0000 aabcdhiqABCDEF2:c000cccc
aabcdhiqF2:c000000 aabcdhiqABCDEF3:c0000c0000 aabcdhiqF3:c00000000 aabcdhiqrABCDEF1:c0cccc
aabcdhiqrF1:c0000 aabcdhiqrABCDEF2:c00c0000 aabcdhiqrF2:c000000 aabcdhiqrABCDEF3:c00c000000
aabcdhiqrF3:c00000000 aabcdhklqF0:c0c aabcdhklqrF0:c0c aabcdhklqrsABCE0:c0c0 aabcdhklqsABCEG0:c0c0
aabcdhkqABCEF0:cccc aabcdhkqrABCEF0:cccc aabcdhlmqDF4:c0c0c0c0c aabcdhlmqF4:c0000000000
aabcdhlmqDF6:c0000000000 aabcdhlmqrDF4:c00000000 aabcdhlmqrF4:c0000000000 aabcdhlmqrDF5:c0000000000
aabcdhlmqrsABCE4:c0c000000000 aabcdhlmqsABCEG4:c0c0c0c0c0c0 aabcdhlqF1:c0000 aabcdhlqDF2:c0c
aabcdhlqF2:c000000 aabcdhlqDF3:c0000 aabcdhlqF3:c00000000 aabcdhlqrDF1:c0c aabcdhlqrF1:c0000
aabcdhlqrDF2:c0000 aabcdhlqrF2:c000000 aabcdhlqrDF3:c000000 aabcdhlqrF3:c00000000
aabcdhlqrsABCE1:c0c0c0 aabcdhlqrsABCE2:c0000000 aabcdhlqrsABCE3:c000000000 aabcdhlqsABCEG1:c00000
aabcdhlqsABCEG2:c000c0c0 aabcdhlqsABCEG3:c000000000 aabcdhmqABCDEF4:c0cccccccccc
aabcdhmqF4:c0000000000 aabcdhmqDF6:c0000000000 aabcdhmqrABCDEF4:c0cc00000000 aabcdhmqrF4:c0000000000
aabcdhmqrDF5:c0000000000 aabcdhqABCEF1:cc0000 aabcdhqABCDEF2:c000cccc aabcdhqF2:c000000
aabcdhqABCDEF3:c0000c0000 aabcdhqF3:c00000000 aabcdhqrABCDEF1:c0cccc aabcdhqrF1:c0000
aabcdhqrABCDEF2:c00c0000 aabcdhqrF2:c000000 aabcdhqrABCDEF3:c00c000000 aabcdhqrF3:c00000000
aabcehABCEF1:330000 aabcehABCDEF2:30003333 aabcehF2:3000000 aabcehABCDEF3:3000030000
aabcehF3:300000000 aabcehkABCEF0:3333 aabcehklFH0:303 aabcehklrF0:303 aabcehklrsABCE0:3030
aabcehklsABCEH0:3030 aabcehkrABCEF0:3333 aabcehlFH1:30000 aabcehlDFH2:303 aabcehlFH2:3000000
aabcehlDFH3:30000 aabcehlFH3:300000000 aabcehlmDFH4:303030303 aabcehlmFH4:30000000000
aabcehlmDFH6:30000000000 aabcehlmrDF4:300000000 aabcehlmrF4:30000000000 aabcehlmrDF5:30000000000
aabcehlmrsABCE4:303000000000 aabcehlmsABCEH4:303030303030 aabcehlrDF1:303 aabcehlrF1:30000
aabcehlrDF2:30000 aabcehlrF2:3000000 aabcehlrDF3:3000000 aabcehlrF3:300000000 aabcehlrsABCE1:303030
aabcehlrsABCE2:30000000 aabcehlrsABCE3:3000000000 aabcehlsABCEH1:300000 aabcehlsABCEH2:30003030
aabcehlsABCEH3:3000000000 aabcehmABCDEF4:303333333333 aabcehmF4:30000000000 aabcehmDF6:30000000000
aabcehmrABCDEF4:303300000000 aabcehmrF4:30000000000 aabcehmrDF5:30000000000 aabcehrABCDEF1:303333
aabcehrF1:30000 aabcehrABCDEF2:30030000 aabcehrF2:3000000 aabcehrABCDEF3:3003000000
aabcehrF3:300000000 aabchiklqFH0:303 aabchiklqrF0:303 aabchiklqrsABCE0:3030 aabchiklqsABCEH0:3030
aabchikqABCEF0:3333 aabchikqrABCEF0:3333 aabchilmqDFH4:303030303 aabchilmqFH4:30000000000
aabchilmqDFH6:30000000000 aabchilmqrDF4:300000000 aabchilmqrF4:30000000000 aabchilmqrDF5:30000000000
aabchilmqrsABCE4:303000000000 aabchilmqsABCEH4:303030303030 aabchilqFH1:30000 aabchilqDFH2:303
aabchilqFH2:3000000 aabchilqDFH3:30000 aabchilqFH3:300000000 aabchilqrDF1:303 aabchilqrF1:30000
aabchilqrDF2:30000 aabchilqrF2:3000000 aabchilqrDF3:3000000 aabchilqrF3:300000000
aabchilqrsABCE1:303030 aabchilqrsABCE2:30000000 aabchilqrsABCE3:3000000000 aabchilqsABCEH1:300000
aabchilqsABCEH2:30003030 aabchilqsABCEH3:3000000000 aabchimqABCDEF4:303333333333
aabchimqF4:30000000000 aabchimqDF6:30000000000 aabchimqrABCDEF4:303300000000 aabchimqrF4:30000000000
aabchimqrDF5:30000000000 aabchiqABCEF1:330000 aabchiqABCDEF2:30003333 aabchiqF2:3000000
aabchiqABCDEF3:3000030000 aabchiqF3:300000000 aabchiqrABCDEF1:303333 aabchiqrF1:30000
aabchiqrABCDEF2:30030000 aabchiqrF2:3000000 aabchiqrABCDEF3:3003000000 aabchiqrF3:300000000
aabchklqFH0:303 aabchklqrF0:303 aabchklqrsABCE0:3030 aabchklqsABCEH0:3030 aabchkqABCEF0:3333
aabchkqrABCEF0:3333 aabchlmqDFH4:303030303 aabchlmqFH4:30000000000 aabchlmqDFH6:30000000000
aabchlmqrDF4:300000000 aabchlmqrF4:30000000000 aabchlmqrDF5:30000000000 aabchlmqrsABCE4:303000000000
aabchlmqsABCEH4:303030303030 aabchlqFH1:30000 aabchlqDFH2:303 aabchlqFH2:3000000 aabchlqDFH3:30000
aabchlqFH3:300000000 aabchlqrDF1:303 aabchlqrF1:30000 aabchlqrDF2:30000 aabchlqrF2:3000000
aabchlqrDF3:3000000 aabchlqrF3:300000000 aabchlqrsABCE1:303030 aabchlqrsABCE2:30000000
aabchlqrsABCE3:3000000000 aabchlqsABCEH1:300000 aabchlqsABCEH2:30003030 aabchlqsABCEH3:3000000000
aabchmqABCDEF4:303333333333 aabchmqF4:30000000000 aabchmqDF6:30000000000
aabchmqrABCDEF4:303300000000 aabchmqrF4:30000000000 aabchmqrDF5:30000000000 aabchqABCEF1:330000
aabchqABCDEF2:30003333 aabchqF2:3000000 aabchqABCDEF3:3000030000 aabchqF3:300000000
aabchqrABCDEF1:303333 aabchqrF1:30000 aabchqrABCDEF2:30030000 aabchqrF2:3000000
aabchqrABCDEF3:3003000000 aabchqrF3:300000000 aabdehABCEF1:330000 aabdehABCDEF2:30003333
aabdehF2:3000000 aabdehABCDEF3:3000030000 aabdehF3:300000000 aabdehkABCEF0:3333 aabdehklFH0:303
aabdehklrF0:303 aabdehklrsABCE0:3030 aabdehklsABCEH0:3030 aabdehkrABCEF0:3333 aabdehlFH1:30000
aabdehlDFH2:303 aabdehlFH2:3000000 aabdehlDFH3:30000 aabdehlFH3:300000000 aabdehlmDFH4:303030303
aabdehlmFH4:30000000000 aabdehlmDFH6:30000000000 aabdehlmrDF4:300000000 aabdehlmrF4:30000000000
aabdehlmrDF5:30000000000 aabdehlmrsABCE4:303000000000 aabdehlmsABCEH4:303030303030 aabdehlrDF1:303
aabdehlrF1:30000 aabdehlrDF2:30000 aabdehlrF2:3000000 aabdehlrDF3:3000000 aabdehlrF3:300000000
aabdehlrsABCE1:303030 aabdehlrsABCE2:30000000 aabdehlrsABCE3:3000000000 aabdehlsABCEH1:300000
aabdehlsABCEH2:30003030 aabdehlsABCEH3:3000000000 aabdehmABCDEF4:303333333333 aabdehmF4:30000000000
aabdehmDF6:30000000000 aabdehmrABCDEF4:303300000000 aabdehmrF4:30000000000 aabdehmrDF5:30000000000
aabdehrABCDEF1:303333 aabdehrF1:30000 aabdehrABCDEF2:30030000 aabdehrF2:3000000
aabdehrABCDEF3:3003000000 aabdehrF3:300000000 aabdhiklqFH0:303 aabdhiklqrF0:303
aabdhiklqrsABCE0:3030 aabdhiklqsABCEH0:3030 aabdhikqABCEF0:3333 aabdhikqrABCEF0:3333
aabdhilmqDFH4:303030303 aabdhilmqFH4:30000000000 aabdhilmqDFH6:30000000000 aabdhilmqrDF4:300000000
aabdhilmqrF4:30000000000 aabdhilmqrDF5:30000000000 aabdhilmqrsABCE4:303000000000
aabdhilmqsABCEH4:303030303030 aabdhilqFH1:30000 aabdhilqDFH2:303 aabdhilqFH2:3000000
aabdhilqDFH3:30000 aabdhilqFH3:300000000 aabdhilqrDF1:303 aabdhilqrF1:30000 aabdhilqrDF2:30000
aabdhilqrF2:3000000 aabdhilqrDF3:3000000 aabdhilqrF3:300000000 aabdhilqrsABCE1:303030
aabdhilqrsABCE2:30000000 aabdhilqrsABCE3:3000000000 aabdhilqsABCEH1:300000 aabdhilqsABCEH2:30003030
aabdhilqsABCEH3:3000000000 aabdhimqABCDEF4:303333333333 aabdhimqF4:30000000000
aabdhimqDF6:30000000000 aabdhimqrABCDEF4:303300000000 aabdhimqrF4:30000000000
aabdhimqrDF5:30000000000 aabdhiqABCEF1:330000 aabdhiqABCDEF2:30003333 aabdhiqF2:3000000
aabdhiqABCDEF3:3000030000 aabdhiqF3:300000000 aabdhiqrABCDEF1:303333 aabdhiqrF1:30000
aabdhiqrABCDEF2:30030000 aabdhiqrF2:3000000 aabdhiqrABCDEF3:3003000000 aabdhiqrF3:300000000
aabdhklqFH0:303 aabdhklqrF0:303 aabdhklqrsABCE0:3030 aabdhklqsABCEH0:3030 aabdhkqABCEF0:3333
aabdhkqrABCEF0:3333 aabdhlmqDFH4:303030303 aabdhlmqFH4:30000000000 aabdhlmqDFH6:30000000000
aabdhlmqrDF4:300000000 aabdhlmqrF4:30000000000 aabdhlmqrDF5:30000000000 aabdhlmqrsABCE4:303000000000
aabdhlmqsABCEH4:303030303030 aabdhlqFH1:30000 aabdhlqDFH2:303 aabdhlqFH2:3000000 aabdhlqDFH3:30000
aabdhlqFH3:300000000 aabdhlqrDF1:303 aabdhlqrF1:30000 aabdhlqrDF2:30000 aabdhlqrF2:3000000
aabdhlqrDF3:3000000 aabdhlqrF3:300000000 aabdhlqrsABCE1:303030 aabdhlqrsABCE2:30000000
aabdhlqrsABCE3:3000000000 aabdhlqsABCEH1:300000 aabdhlqsABCEH2:30003030 aabdhlqsABCEH3:3000000000
aabdhmqABCDEF4:303333333333 aabdhmqF4:30000000000 aabdhmqDF6:30000000000
aabdhmqrABCDEF4:303300000000 aabdhmqrF4:30000000000 aabdhmqrDF5:30000000000 aabdhqABCEF1:330000
aabdhqABCDEF2:30003333 aabdhqF2:3000000 aabdhqABCDEF3:3000030000 aabdhqF3:300000000
aabdhqrABCDEF1:303333 aabdhqrF1:30000 aabdhqrABCDEF2:30030000 aabdhqrF2:3000000
aabdhqrABCDEF3:3003000000 aabdhqrF3:300000000 aabeABCDEF1:ff0000 aabeABCDEF2:ff00ffff
aabeABCDEF3:ff00000000 aabehABCEF1:ff0000 aabehABCDEF2:f000ffff aabehF2:f000000
aabehABCDEF3:f0000f0000 aabehF3:f00000000 aabehiABCEF1:ff0000 aabehiABCDEF2:f000ffff
aabehiF2:f000000 aabehiABCDEF3:f0000f0000 aabehiF3:f00000000 aabehikABCEF0:ffff aabehiklFH0:f0f
aabehiklrF0:f0f aabehiklrsABCE0:f0f0 aabehiklsABCEGH0:f0f0 aabehikrABCEF0:ffff aabehilFH1:f0000
aabehilDFH2:f0f aabehilFH2:f000000 aabehilDFH3:f0000 aabehilFH3:f00000000 aabehilmDFH4:f0f0f0f0f
aabehilmFH4:f0000000000 aabehilmDFH6:f0000000000 aabehilmrDF4:f00000000 aabehilmrF4:f0000000000
aabehilmrDF5:f0000000000 aabehilmrsABCE4:f0f000000000 aabehilmsABCEGH4:f0f0f0f0f0f0 aabehilrDF1:f0f
aabehilrF1:f0000 aabehilrDF2:f0000 aabehilrF2:f000000 aabehilrDF3:f000000 aabehilrF3:f00000000
aabehilrsABCE1:f0f0f0 aabehilrsABCE2:f0000000 aabehilrsABCE3:f000000000 aabehilsABCEGH1:f00000
aabehilsABCEGH2:f000f0f0 aabehilsABCEGH3:f000000000 aabehimABCDEF4:f0ffffffffff
aabehimF4:f0000000000 aabehimDF6:f0000000000 aabehimrABCDEF4:f0ff00000000 aabehimrF4:f0000000000
aabehimrDF5:f0000000000 aabehirABCDEF1:f0ffff aabehirF1:f0000 aabehirABCDEF2:f00f0000
aabehirF2:f000000 aabehirABCDEF3:f00f000000 aabehirF3:f00000000 aabehkABCEF0:ffff aabehklFH0:f0f
aabehklrF0:f0f aabehklrsABCE0:f0f0 aabehklsABCEGH0:f0f0 aabehkrABCEF0:ffff aabehlFH1:f0000
aabehlDFH2:f0f aabehlFH2:f000000 aabehlDFH3:f0000 aabehlFH3:f00000000 aabehlmDFH4:f0f0f0f0f
aabehlmFH4:f0000000000 aabehlmDFH6:f0000000000 aabehlmrDF4:f00000000 aabehlmrF4:f0000000000
aabehlmrDF5:f0000000000 aabehlmrsABCE4:f0f000000000 aabehlmsABCEGH4:f0f0f0f0f0f0 aabehlrDF1:f0f
aabehlrF1:f0000 aabehlrDF2:f0000 aabehlrF2:f000000 aabehlrDF3:f000000 aabehlrF3:f00000000
aabehlrsABCE1:f0f0f0 aabehlrsABCE2:f0000000 aabehlrsABCE3:f000000000 aabehlsABCEGH1:f00000
aabehlsABCEGH2:f000f0f0 aabehlsABCEGH3:f000000000 aabehmABCDEF4:f0ffffffffff aabehmF4:f0000000000
aabehmDF6:f0000000000 aabehmrABCDEF4:f0ff00000000 aabehmrF4:f0000000000 aabehmrDF5:f0000000000
aabehrABCDEF1:f0ffff aabehrF1:f0000 aabehrABCDEF2:f00f0000 aabehrF2:f000000 aabehrABCDEF3:f00f000000
aabehrF3:f00000000 aabeiABCDEF1:ff0000 aabeiABCDEF2:ff00ffff aabeiABCDEF3:ff00000000
aabeikABCDEF0:ffff aabeiklABCDEFGH0:ffff aabeilABCDEFGH1:ff0000 aabeilABCDEFGH2:ff00ffff
aabeilABCDEFGH3:ff00000000 aabeilmABCDEFGH4:ffffffffffff aabeimABCDEF4:ffffffffffff
aabekABCDEF0:ffff aabeklABCDEFGH0:ffff aabelABCDEFGH1:ff0000 aabelABCDEFGH2:ff00ffff
aabelABCDEFGH3:ff00000000 aabelmABCDEFGH4:ffffffffffff aabemABCDEF4:ffffffffffff aabhiklqFH0:f0f
aabhiklqrF0:f0f aabhiklqrsABCE0:f0f0 aabhiklqsABCEGH0:f0f0 aabhikqABCEF0:ffff aabhikqrABCEF0:ffff
aabhilmqDFH4:f0f0f0f0f aabhilmqFH4:f0000000000 aabhilmqDFH6:f0000000000 aabhilmqrDF4:f00000000
aabhilmqrF4:f0000000000 aabhilmqrDF5:f0000000000 aabhilmqrsABCE4:f0f000000000
aabhilmqsABCEGH4:f0f0f0f0f0f0 aabhilqFH1:f0000 aabhilqDFH2:f0f aabhilqFH2:f000000 aabhilqDFH3:f0000
aabhilqFH3:f00000000 aabhilqrDF1:f0f aabhilqrF1:f0000 aabhilqrDF2:f0000 aabhilqrF2:f000000
aabhilqrDF3:f000000 aabhilqrF3:f00000000 aabhilqrsABCE1:f0f0f0 aabhilqrsABCE2:f0000000
aabhilqrsABCE3:f000000000 aabhilqsABCEGH1:f00000 aabhilqsABCEGH2:f000f0f0 aabhilqsABCEGH3:f000000000
aabhimqABCDEF4:f0ffffffffff aabhimqF4:f0000000000 aabhimqDF6:f0000000000
aabhimqrABCDEF4:f0ff00000000 aabhimqrF4:f0000000000 aabhimqrDF5:f0000000000 aabhiqABCEF1:ff0000
aabhiqABCDEF2:f000ffff aabhiqF2:f000000 aabhiqABCDEF3:f0000f0000 aabhiqF3:f00000000
aabhiqrABCDEF1:f0ffff aabhiqrF1:f0000 aabhiqrABCDEF2:f00f0000 aabhiqrF2:f000000
aabhiqrABCDEF3:f00f000000 aabhiqrF3:f00000000 aabhklqFH0:f0f aabhklqrF0:f0f aabhklqrsABCE0:f0f0
aabhklqsABCEGH0:f0f0 aabhkqABCEF0:ffff aabhkqrABCEF0:ffff aabhlmqDFH4:f0f0f0f0f
aabhlmqFH4:f0000000000 aabhlmqDFH6:f0000000000 aabhlmqrDF4:f00000000 aabhlmqrF4:f0000000000
aabhlmqrDF5:f0000000000 aabhlmqrsABCE4:f0f000000000 aabhlmqsABCEGH4:f0f0f0f0f0f0 aabhlqFH1:f0000
aabhlqDFH2:f0f aabhlqFH2:f000000 aabhlqDFH3:f0000 aabhlqFH3:f00000000 aabhlqrDF1:f0f aabhlqrF1:f0000
aabhlqrDF2:f0000 aabhlqrF2:f000000 aabhlqrDF3:f000000 aabhlqrF3:f00000000 aabhlqrsABCE1:f0f0f0
aabhlqrsABCE2:f0000000 aabhlqrsABCE3:f000000000 aabhlqsABCEGH1:f00000 aabhlqsABCEGH2:f000f0f0
aabhlqsABCEGH3:f000000000 aabhmqABCDEF4:f0ffffffffff aabhmqF4:f0000000000 aabhmqDF6:f0000000000
aabhmqrABCDEF4:f0ff00000000 aabhmqrF4:f0000000000 aabhmqrDF5:f0000000000 aabhqABCEF1:ff0000
aabhqABCDEF2:f000ffff aabhqF2:f000000 aabhqABCDEF3:f0000f0000 aabhqF3:f00000000 aabhqrABCDEF1:f0ffff
aabhqrF1:f0000 aabhqrABCDEF2:f00f0000 aabhqrF2:f000000 aabhqrABCDEF3:f00f000000 aabhqrF3:f00000000
aacdeABCDEF1:cc0000 aacdeABCDEF2:cc00cccc aacdeABCDEF3:cc00000000 aacdehABCEF1:ff0000
aacdehABCDEF2:f000ffff aacdehF2:f000000 aacdehABCDEF3:f0000f0000 aacdehF3:f00000000
aacdehiABCEF1:cc0000 aacdehiABCDEF2:c000cccc aacdehiF2:c000000 aacdehiABCDEF3:c0000c0000
aacdehiF3:c00000000 aacdehikABCEF0:cccc aacdehiklF0:c0c aacdehiklrF0:c0c aacdehiklrsABCE0:c0c0
aacdehiklsABCEG0:c0c0 aacdehikrABCEF0:cccc aacdehilF1:c0000 aacdehilDF2:c0c aacdehilF2:c000000
aacdehilDF3:c0000 aacdehilF3:c00000000 aacdehilmDF4:c0c0c0c0c aacdehilmF4:c0000000000
aacdehilmDF6:c0000000000 aacdehilmrDF4:c00000000 aacdehilmrF4:c0000000000 aacdehilmrDF5:c0000000000
aacdehilmrsABCE4:c0c000000000 aacdehilmsABCEG4:c0c0c0c0c0c0 aacdehilrDF1:c0c aacdehilrF1:c0000
aacdehilrDF2:c0000 aacdehilrF2:c000000 aacdehilrDF3:c000000 aacdehilrF3:c00000000
aacdehilrsABCE1:c0c0c0 aacdehilrsABCE2:c0000000 aacdehilrsABCE3:c000000000 aacdehilsABCEG1:c00000
aacdehilsABCEG2:c000c0c0 aacdehilsABCEG3:c000000000 aacdehimABCDEF4:c0cccccccccc
aacdehimF4:c0000000000 aacdehimDF6:c0000000000 aacdehimrABCDEF4:c0cc00000000 aacdehimrF4:c0000000000
aacdehimrDF5:c0000000000 aacdehirABCDEF1:c0cccc aacdehirF1:c0000 aacdehirABCDEF2:c00c0000
aacdehirF2:c000000 aacdehirABCDEF3:c00c000000 aacdehirF3:c00000000 aacdehkABCEF0:ffff
aacdehklFH0:f0f aacdehklrF0:f0f aacdehklrsABCE0:f0f0 aacdehklsABCEGH0:f0f0 aacdehkrABCEF0:ffff
aacdehlFH1:f0000 aacdehlDFH2:f0f aacdehlFH2:f000000 aacdehlDFH3:f0000 aacdehlFH3:f00000000
aacdehlmDFH4:f0f0f0f0f aacdehlmFH4:f0000000000 aacdehlmDFH6:f0000000000 aacdehlmrDF4:f00000000
aacdehlmrF4:f0000000000 aacdehlmrDF5:f0000000000 aacdehlmrsABCE4:f0f000000000
aacdehlmsABCEGH4:f0f0f0f0f0f0 aacdehlrDF1:f0f aacdehlrF1:f0000 aacdehlrDF2:f0000 aacdehlrF2:f000000
aacdehlrDF3:f000000 aacdehlrF3:f00000000 aacdehlrsABCE1:f0f0f0 aacdehlrsABCE2:f0000000
aacdehlrsABCE3:f000000000 aacdehlsABCEGH1:f00000 aacdehlsABCEGH2:f000f0f0 aacdehlsABCEGH3:f000000000
aacdehmABCDEF4:f0ffffffffff aacdehmF4:f0000000000 aacdehmDF6:f0000000000
aacdehmrABCDEF4:f0ff00000000 aacdehmrF4:f0000000000 aacdehmrDF5:f0000000000 aacdehrABCDEF1:f0ffff
aacdehrF1:f0000 aacdehrABCDEF2:f00f0000 aacdehrF2:f000000 aacdehrABCDEF3:f00f000000
aacdehrF3:f00000000 aacdeiABCDEF1:cc0000 aacdeiABCDEF2:cc00cccc aacdeiABCDEF3:cc00000000
aacdeikABCDEF0:cccc aacdeiklABCDEFG0:cccc aacdeilABCDEFG1:cc0000 aacdeilABCDEFG2:cc00cccc
aacdeilABCDEFG3:cc00000000 aacdeilmABCDEFG4:cccccccccccc aacdeimABCDEF4:cccccccccccc
aacdekABCDEF0:cccc aacdeklABCDEFG0:cccc aacdelABCDEFG1:cc0000 aacdelABCDEFG2:cc00cccc
aacdelABCDEFG3:cc00000000 aacdelmABCDEFG4:cccccccccccc aacdemABCDEF4:cccccccccccc aacdhiklqFH0:f0f
aacdhiklqrF0:f0f aacdhiklqrsABCE0:f0f0 aacdhiklqsABCEGH0:f0f0 aacdhikqABCEF0:ffff
aacdhikqrABCEF0:ffff aacdhilmqDFH4:f0f0f0f0f aacdhilmqFH4:f0000000000 aacdhilmqDFH6:f0000000000
aacdhilmqrDF4:f00000000 aacdhilmqrF4:f0000000000 aacdhilmqrDF5:f0000000000
aacdhilmqrsABCE4:f0f000000000 aacdhilmqsABCEGH4:f0f0f0f0f0f0 aacdhilqFH1:f0000 aacdhilqDFH2:f0f
aacdhilqFH2:f000000 aacdhilqDFH3:f0000 aacdhilqFH3:f00000000 aacdhilqrDF1:f0f aacdhilqrF1:f0000
aacdhilqrDF2:f0000 aacdhilqrF2:f000000 aacdhilqrDF3:f000000 aacdhilqrF3:f00000000
aacdhilqrsABCE1:f0f0f0 aacdhilqrsABCE2:f0000000 aacdhilqrsABCE3:f000000000 aacdhilqsABCEGH1:f00000
aacdhilqsABCEGH2:f000f0f0 aacdhilqsABCEGH3:f000000000 aacdhimqABCDEF4:f0ffffffffff
aacdhimqF4:f0000000000 aacdhimqDF6:f0000000000 aacdhimqrABCDEF4:f0ff00000000 aacdhimqrF4:f0000000000
aacdhimqrDF5:f0000000000 aacdhiqABCEF1:ff0000 aacdhiqABCDEF2:f000ffff aacdhiqF2:f000000
aacdhiqABCDEF3:f0000f0000 aacdhiqF3:f00000000 aacdhiqrABCDEF1:f0ffff aacdhiqrF1:f0000
aacdhiqrABCDEF2:f00f0000 aacdhiqrF2:f000000 aacdhiqrABCDEF3:f00f000000 aacdhiqrF3:f00000000
aacdhklqFH0:f0f aacdhklqrF0:f0f aacdhklqrsABCE0:f0f0 aacdhklqsABCEGH0:f0f0 aacdhkqABCEF0:ffff
aacdhkqrABCEF0:ffff aacdhlmqDFH4:f0f0f0f0f aacdhlmqFH4:f0000000000 aacdhlmqDFH6:f0000000000
aacdhlmqrDF4:f00000000 aacdhlmqrF4:f0000000000 aacdhlmqrDF5:f0000000000 aacdhlmqrsABCE4:f0f000000000
aacdhlmqsABCEGH4:f0f0f0f0f0f0 aacdhlqFH1:f0000 aacdhlqDFH2:f0f aacdhlqFH2:f000000 aacdhlqDFH3:f0000
aacdhlqFH3:f00000000 aacdhlqrDF1:f0f aacdhlqrF1:f0000 aacdhlqrDF2:f0000 aacdhlqrF2:f000000
aacdhlqrDF3:f000000 aacdhlqrF3:f00000000 aacdhlqrsABCE1:f0f0f0 aacdhlqrsABCE2:f0000000
aacdhlqrsABCE3:f000000000 aacdhlqsABCEGH1:f00000 aacdhlqsABCEGH2:f000f0f0 aacdhlqsABCEGH3:f000000000
aacdhmqABCDEF4:f0ffffffffff aacdhmqF4:f0000000000 aacdhmqDF6:f0000000000
aacdhmqrABCDEF4:f0ff00000000 aacdhmqrF4:f0000000000 aacdhmqrDF5:f0000000000 aacdhqABCEF1:ff0000
aacdhqABCDEF2:f000ffff aacdhqF2:f000000 aacdhqABCDEF3:f0000f0000 aacdhqF3:f00000000
aacdhqrABCDEF1:f0ffff aacdhqrF1:f0000 aacdhqrABCDEF2:f00f0000 aacdhqrF2:f000000
aacdhqrABCDEF3:f00f000000 aacdhqrF3:f00000000 aaceABCDEF1:330000 aaceABCDEF2:33003333
aaceABCDEF3:3300000000 aacehABCEF1:330000 aacehABCDEF2:30003333 aacehF2:3000000
aacehABCDEF3:3000030000 aacehF3:300000000 aacehiABCEF1:330000 aacehiABCDEF2:30003333
aacehiF2:3000000 aacehiABCDEF3:3000030000 aacehiF3:300000000 aacehikABCEF0:3333 aacehiklFH0:303
aacehiklrF0:303 aacehiklrsABCE0:3030 aacehiklsABCEH0:3030 aacehikrABCEF0:3333 aacehilFH1:30000
aacehilDFH2:303 aacehilFH2:3000000 aacehilDFH3:30000 aacehilFH3:300000000 aacehilmDFH4:303030303
aacehilmFH4:30000000000 aacehilmDFH6:30000000000 aacehilmrDF4:300000000 aacehilmrF4:30000000000
aacehilmrDF5:30000000000 aacehilmrsABCE4:303000000000 aacehilmsABCEH4:303030303030 aacehilrDF1:303
aacehilrF1:30000 aacehilrDF2:30000 aacehilrF2:3000000 aacehilrDF3:3000000 aacehilrF3:300000000
aacehilrsABCE1:303030 aacehilrsABCE2:30000000 aacehilrsABCE3:3000000000 aacehilsABCEH1:300000
aacehilsABCEH2:30003030 aacehilsABCEH3:3000000000 aacehimABCDEF4:303333333333 aacehimF4:30000000000
aacehimDF6:30000000000 aacehimrABCDEF4:303300000000 aacehimrF4:30000000000 aacehimrDF5:30000000000
aacehirABCDEF1:303333 aacehirF1:30000 aacehirABCDEF2:30030000 aacehirF2:3000000
aacehirABCDEF3:3003000000 aacehirF3:300000000 aacehkABCEF0:3333 aacehklFH0:303 aacehklrF0:303
aacehklrsABCE0:3030 aacehklsABCEH0:3030 aacehkrABCEF0:3333 aacehlFH1:30000 aacehlDFH2:303
aacehlFH2:3000000 aacehlDFH3:30000 aacehlFH3:300000000 aacehlmDFH4:303030303 aacehlmFH4:30000000000
aacehlmDFH6:30000000000 aacehlmrDF4:300000000 aacehlmrF4:30000000000 aacehlmrDF5:30000000000
aacehlmrsABCE4:303000000000 aacehlmsABCEH4:303030303030 aacehlrDF1:303 aacehlrF1:30000
aacehlrDF2:30000 aacehlrF2:3000000 aacehlrDF3:3000000 aacehlrF3:300000000 aacehlrsABCE1:303030
aacehlrsABCE2:30000000 aacehlrsABCE3:3000000000 aacehlsABCEH1:300000 aacehlsABCEH2:30003030
aacehlsABCEH3:3000000000 aacehmABCDEF4:303333333333 aacehmF4:30000000000 aacehmDF6:30000000000
aacehmrABCDEF4:303300000000 aacehmrF4:30000000000 aacehmrDF5:30000000000 aacehrABCDEF1:303333
aacehrF1:30000 aacehrABCDEF2:30030000 aacehrF2:3000000 aacehrABCDEF3:3003000000 aacehrF3:300000000
aaceiABCDEF1:330000 aaceiABCDEF2:33003333 aaceiABCDEF3:3300000000 aaceikABCDEF0:3333
aaceiklABCDEFH0:3333 aaceilABCDEFH1:330000 aaceilABCDEFH2:33003333 aaceilABCDEFH3:3300000000
aaceilmABCDEFH4:333333333333 aaceimABCDEF4:333333333333 aacekABCDEF0:3333 aaceklABCDEFH0:3333
aacelABCDEFH1:330000 aacelABCDEFH2:33003333 aacelABCDEFH3:3300000000 aacelmABCDEFH4:333333333333
aacemABCDEF4:333333333333 aachiklqFH0:303 aachiklqrF0:303 aachiklqrsABCE0:3030 aachiklqsABCEH0:3030
aachikqABCEF0:3333 aachikqrABCEF0:3333 aachilmqDFH4:303030303 aachilmqFH4:30000000000
aachilmqDFH6:30000000000 aachilmqrDF4:300000000 aachilmqrF4:30000000000 aachilmqrDF5:30000000000
aachilmqrsABCE4:303000000000 aachilmqsABCEH4:303030303030 aachilqFH1:30000 aachilqDFH2:303
aachilqFH2:3000000 aachilqDFH3:30000 aachilqFH3:300000000 aachilqrDF1:303 aachilqrF1:30000
aachilqrDF2:30000 aachilqrF2:3000000 aachilqrDF3:3000000 aachilqrF3:300000000 aachilqrsABCE1:303030
aachilqrsABCE2:30000000 aachilqrsABCE3:3000000000 aachilqsABCEH1:300000 aachilqsABCEH2:30003030
aachilqsABCEH3:3000000000 aachimqABCDEF4:303333333333 aachimqF4:30000000000 aachimqDF6:30000000000
aachimqrABCDEF4:303300000000 aachimqrF4:30000000000 aachimqrDF5:30000000000 aachiqABCEF1:330000
aachiqABCDEF2:30003333 aachiqF2:3000000 aachiqABCDEF3:3000030000 aachiqF3:300000000
aachiqrABCDEF1:303333 aachiqrF1:30000 aachiqrABCDEF2:30030000 aachiqrF2:3000000
aachiqrABCDEF3:3003000000 aachiqrF3:300000000 aachklqFH0:303 aachklqrF0:303 aachklqrsABCE0:3030
aachklqsABCEH0:3030 aachkqABCEF0:3333 aachkqrABCEF0:3333 aachlmqDFH4:303030303
aachlmqFH4:30000000000 aachlmqDFH6:30000000000 aachlmqrDF4:300000000 aachlmqrF4:30000000000
aachlmqrDF5:30000000000 aachlmqrsABCE4:303000000000 aachlmqsABCEH4:303030303030 aachlqFH1:30000
aachlqDFH2:303 aachlqFH2:3000000 aachlqDFH3:30000 aachlqFH3:300000000 aachlqrDF1:303 aachlqrF1:30000
aachlqrDF2:30000 aachlqrF2:3000000 aachlqrDF3:3000000 aachlqrF3:300000000 aachlqrsABCE1:303030
aachlqrsABCE2:30000000 aachlqrsABCE3:3000000000 aachlqsABCEH1:300000 aachlqsABCEH2:30003030
aachlqsABCEH3:3000000000 aachmqABCDEF4:303333333333 aachmqF4:30000000000 aachmqDF6:30000000000
aachmqrABCDEF4:303300000000 aachmqrF4:30000000000 aachmqrDF5:30000000000 aachqABCEF1:330000
aachqABCDEF2:30003333 aachqF2:3000000 aachqABCDEF3:3000030000 aachqF3:300000000 aachqrABCDEF1:303333
aachqrF1:30000 aachqrABCDEF2:30030000 aachqrF2:3000000 aachqrABCDEF3:3003000000 aachqrF3:300000000
aadeABCDEF1:330000 aadeABCDEF2:33003333 aadeABCDEF3:3300000000 aadehABCEF1:330000
aadehABCDEF2:30003333 aadehF2:3000000 aadehABCDEF3:3000030000 aadehF3:300000000 aadehiABCEF1:330000
aadehiABCDEF2:30003333 aadehiF2:3000000 aadehiABCDEF3:3000030000 aadehiF3:300000000
aadehikABCEF0:3333 aadehiklFH0:303 aadehiklrF0:303 aadehiklrsABCE0:3030 aadehiklsABCEH0:3030
aadehikrABCEF0:3333 aadehilFH1:30000 aadehilDFH2:303 aadehilFH2:3000000 aadehilDFH3:30000
aadehilFH3:300000000 aadehilmDFH4:303030303 aadehilmFH4:30000000000 aadehilmDFH6:30000000000
aadehilmrDF4:300000000 aadehilmrF4:30000000000 aadehilmrDF5:30000000000 aadehilmrsABCE4:303000000000
aadehilmsABCEH4:303030303030 aadehilrDF1:303 aadehilrF1:30000 aadehilrDF2:30000 aadehilrF2:3000000
aadehilrDF3:3000000 aadehilrF3:300000000 aadehilrsABCE1:303030 aadehilrsABCE2:30000000
aadehilrsABCE3:3000000000 aadehilsABCEH1:300000 aadehilsABCEH2:30003030 aadehilsABCEH3:3000000000
aadehimABCDEF4:303333333333 aadehimF4:30000000000 aadehimDF6:30000000000
aadehimrABCDEF4:303300000000 aadehimrF4:30000000000 aadehimrDF5:30000000000 aadehirABCDEF1:303333
aadehirF1:30000 aadehirABCDEF2:30030000 aadehirF2:3000000 aadehirABCDEF3:3003000000
aadehirF3:300000000 aadehkABCEF0:3333 aadehklFH0:303 aadehklrF0:303 aadehklrsABCE0:3030
aadehklsABCEH0:3030 aadehkrABCEF0:3333 aadehlFH1:30000 aadehlDFH2:303 aadehlFH2:3000000
aadehlDFH3:30000 aadehlFH3:300000000 aadehlmDFH4:303030303 aadehlmFH4:30000000000
aadehlmDFH6:30000000000 aadehlmrDF4:300000000 aadehlmrF4:30000000000 aadehlmrDF5:30000000000
aadehlmrsABCE4:303000000000 aadehlmsABCEH4:303030303030 aadehlrDF1:303 aadehlrF1:30000
aadehlrDF2:30000 aadehlrF2:3000000 aadehlrDF3:3000000 aadehlrF3:300000000 aadehlrsABCE1:303030
aadehlrsABCE2:30000000 aadehlrsABCE3:3000000000 aadehlsABCEH1:300000 aadehlsABCEH2:30003030
aadehlsABCEH3:3000000000 aadehmABCDEF4:303333333333 aadehmF4:30000000000 aadehmDF6:30000000000
aadehmrABCDEF4:303300000000 aadehmrF4:30000000000 aadehmrDF5:30000000000 aadehrABCDEF1:303333
aadehrF1:30000 aadehrABCDEF2:30030000 aadehrF2:3000000 aadehrABCDEF3:3003000000 aadehrF3:300000000
aadeiABCDEF1:330000 aadeiABCDEF2:33003333 aadeiABCDEF3:3300000000 aadeikABCDEF0:3333
aadeiklABCDEFH0:3333 aadeilABCDEFH1:330000 aadeilABCDEFH2:33003333 aadeilABCDEFH3:3300000000
aadeilmABCDEFH4:333333333333 aadeimABCDEF4:333333333333 aadekABCDEF0:3333 aadeklABCDEFH0:3333
aadelABCDEFH1:330000 aadelABCDEFH2:33003333 aadelABCDEFH3:3300000000 aadelmABCDEFH4:333333333333
aademABCDEF4:333333333333 aadhiklqFH0:303 aadhiklqrF0:303 aadhiklqrsABCE0:3030 aadhiklqsABCEH0:3030
aadhikqABCEF0:3333 aadhikqrABCEF0:3333 aadhilmqDFH4:303030303 aadhilmqFH4:30000000000
aadhilmqDFH6:30000000000 aadhilmqrDF4:300000000 aadhilmqrF4:30000000000 aadhilmqrDF5:30000000000
aadhilmqrsABCE4:303000000000 aadhilmqsABCEH4:303030303030 aadhilqFH1:30000 aadhilqDFH2:303
aadhilqFH2:3000000 aadhilqDFH3:30000 aadhilqFH3:300000000 aadhilqrDF1:303 aadhilqrF1:30000
aadhilqrDF2:30000 aadhilqrF2:3000000 aadhilqrDF3:3000000 aadhilqrF3:300000000 aadhilqrsABCE1:303030
aadhilqrsABCE2:30000000 aadhilqrsABCE3:3000000000 aadhilqsABCEH1:300000 aadhilqsABCEH2:30003030
aadhilqsABCEH3:3000000000 aadhimqABCDEF4:303333333333 aadhimqF4:30000000000 aadhimqDF6:30000000000
aadhimqrABCDEF4:303300000000 aadhimqrF4:30000000000 aadhimqrDF5:30000000000 aadhiqABCEF1:330000
aadhiqABCDEF2:30003333 aadhiqF2:3000000 aadhiqABCDEF3:3000030000 aadhiqF3:300000000
aadhiqrABCDEF1:303333 aadhiqrF1:30000 aadhiqrABCDEF2:30030000 aadhiqrF2:3000000
aadhiqrABCDEF3:3003000000 aadhiqrF3:300000000 aadhklqFH0:303 aadhklqrF0:303 aadhklqrsABCE0:3030
aadhklqsABCEH0:3030 aadhkqABCEF0:3333 aadhkqrABCEF0:3333 aadhlmqDFH4:303030303
aadhlmqFH4:30000000000 aadhlmqDFH6:30000000000 aadhlmqrDF4:300000000 aadhlmqrF4:30000000000
aadhlmqrDF5:30000000000 aadhlmqrsABCE4:303000000000 aadhlmqsABCEH4:303030303030 aadhlqFH1:30000
aadhlqDFH2:303 aadhlqFH2:3000000 aadhlqDFH3:30000 aadhlqFH3:300000000 aadhlqrDF1:303 aadhlqrF1:30000
aadhlqrDF2:30000 aadhlqrF2:3000000 aadhlqrDF3:3000000 aadhlqrF3:300000000 aadhlqrsABCE1:303030
aadhlqrsABCE2:30000000 aadhlqrsABCE3:3000000000 aadhlqsABCEH1:300000 aadhlqsABCEH2:30003030
aadhlqsABCEH3:3000000000 aadhmqABCDEF4:303333333333 aadhmqF4:30000000000 aadhmqDF6:30000000000
aadhmqrABCDEF4:303300000000 aadhmqrF4:30000000000 aadhmqrDF5:30000000000 aadhqABCEF1:330000
aadhqABCDEF2:30003333 aadhqF2:3000000 aadhqABCDEF3:3000030000 aadhqF3:300000000 aadhqrABCDEF1:303333
aadhqrF1:30000 aadhqrABCDEF2:30030000 aadhqrF2:3000000 aadhqrABCDEF3:3003000000 aadhqrF3:300000000
aaeABCDEF1:ff0000 aaeABCDEF2:ff00ffff aaeABCDEF3:ff00000000 aaehABCEF1:ff0000 aaehABCDEF2:f000ffff
aaehF2:f000000 aaehABCDEF3:f0000f0000 aaehF3:f00000000 aaehiABCEF1:ff0000 aaehiABCDEF2:f000ffff
aaehiF2:f000000 aaehiABCDEF3:f0000f0000 aaehiF3:f00000000 aaehikABCEF0:ffff aaehiklFH0:f0f
aaehiklrF0:f0f aaehiklrsABCE0:f0f0 aaehiklsABCEGH0:f0f0 aaehikrABCEF0:ffff aaehilFH1:f0000
aaehilDFH2:f0f aaehilFH2:f000000 aaehilDFH3:f0000 aaehilFH3:f00000000 aaehilmDFH4:f0f0f0f0f
aaehilmFH4:f0000000000 aaehilmDFH6:f0000000000 aaehilmrDF4:f00000000 aaehilmrF4:f0000000000
aaehilmrDF5:f0000000000 aaehilmrsABCE4:f0f000000000 aaehilmsABCEGH4:f0f0f0f0f0f0 aaehilrDF1:f0f
aaehilrF1:f0000 aaehilrDF2:f0000 aaehilrF2:f000000 aaehilrDF3:f000000 aaehilrF3:f00000000
aaehilrsABCE1:f0f0f0 aaehilrsABCE2:f0000000 aaehilrsABCE3:f000000000 aaehilsABCEGH1:f00000
aaehilsABCEGH2:f000f0f0 aaehilsABCEGH3:f000000000 aaehimABCDEF4:f0ffffffffff aaehimF4:f0000000000
aaehimDF6:f0000000000 aaehimrABCDEF4:f0ff00000000 aaehimrF4:f0000000000 aaehimrDF5:f0000000000
aaehirABCDEF1:f0ffff aaehirF1:f0000 aaehirABCDEF2:f00f0000 aaehirF2:f000000 aaehirABCDEF3:f00f000000
aaehirF3:f00000000 aaehkABCEF0:ffff aaehklFH0:f0f aaehklrF0:f0f aaehklrsABCE0:f0f0
aaehklsABCEGH0:f0f0 aaehkrABCEF0:ffff aaehlFH1:f0000 aaehlDFH2:f0f aaehlFH2:f000000 aaehlDFH3:f0000
aaehlFH3:f00000000 aaehlmDFH4:f0f0f0f0f aaehlmFH4:f0000000000 aaehlmDFH6:f0000000000
aaehlmrDF4:f00000000 aaehlmrF4:f0000000000 aaehlmrDF5:f0000000000 aaehlmrsABCE4:f0f000000000
aaehlmsABCEGH4:f0f0f0f0f0f0 aaehlrDF1:f0f aaehlrF1:f0000 aaehlrDF2:f0000 aaehlrF2:f000000
aaehlrDF3:f000000 aaehlrF3:f00000000 aaehlrsABCE1:f0f0f0 aaehlrsABCE2:f0000000
aaehlrsABCE3:f000000000 aaehlsABCEGH1:f00000 aaehlsABCEGH2:f000f0f0 aaehlsABCEGH3:f000000000
aaehmABCDEF4:f0ffffffffff aaehmF4:f0000000000 aaehmDF6:f0000000000 aaehmrABCDEF4:f0ff00000000
aaehmrF4:f0000000000 aaehmrDF5:f0000000000 aaehrABCDEF1:f0ffff aaehrF1:f0000 aaehrABCDEF2:f00f0000
aaehrF2:f000000 aaehrABCDEF3:f00f000000 aaehrF3:f00000000 aaeiABCDEF1:ff0000 aaeiABCDEF2:ff00ffff
aaeiABCDEF3:ff00000000 aaeikABCDEF0:ffff aaeiklABCDEFGH0:ffff aaeilABCDEFGH1:ff0000
aaeilABCDEFGH2:ff00ffff aaeilABCDEFGH3:ff00000000 aaeilmABCDEFGH4:ffffffffffff
aaeimABCDEF4:ffffffffffff aaekABCDEF0:ffff aaeklABCDEFGH0:ffff aaelABCDEFGH1:ff0000
aaelABCDEFGH2:ff00ffff aaelABCDEFGH3:ff00000000 aaelmABCDEFGH4:ffffffffffff aaemABCDEF4:ffffffffffff
aahiklqF0:c0c aahiklqrF0:c0c aahiklqrsABCE0:c0c0 aahiklqsABCEG0:c0c0 aahikqABCEF0:cccc
aahikqrABCEF0:cccc aahilmqDF4:c0c0c0c0c aahilmqF4:c0000000000 aahilmqDF6:c0000000000
aahilmqrDF4:c00000000 aahilmqrF4:c0000000000 aahilmqrDF5:c0000000000 aahilmqrsABCE4:c0c000000000
aahilmqsABCEG4:c0c0c0c0c0c0 aahilqF1:c0000 aahilqDF2:c0c aahilqF2:c000000 aahilqDF3:c0000
aahilqF3:c00000000 aahilqrDF1:c0c aahilqrF1:c0000 aahilqrDF2:c0000 aahilqrF2:c000000
aahilqrDF3:c000000 aahilqrF3:c00000000 aahilqrsABCE1:c0c0c0 aahilqrsABCE2:c0000000
aahilqrsABCE3:c000000000 aahilqsABCEG1:c00000 aahilqsABCEG2:c000c0c0 aahilqsABCEG3:c000000000
aahimqABCDEF4:c0cccccccccc aahimqF4:c0000000000 aahimqDF6:c0000000000 aahimqrABCDEF4:c0cc00000000
aahimqrF4:c0000000000 aahimqrDF5:c0000000000 aahiqABCEF1:cc0000 aahiqABCDEF2:c000cccc
aahiqF2:c000000 aahiqABCDEF3:c0000c0000 aahiqF3:c00000000 aahiqrABCDEF1:c0cccc aahiqrF1:c0000
aahiqrABCDEF2:c00c0000 aahiqrF2:c000000 aahiqrABCDEF3:c00c000000 aahiqrF3:c00000000 aahklqF0:c0c
aahklqrF0:c0c aahklqrsABCE0:c0c0 aahklqsABCEG0:c0c0 aahkqABCEF0:cccc aahkqrABCEF0:cccc
aahlmqDF4:c0c0c0c0c aahlmqF4:c0000000000 aahlmqDF6:c0000000000 aahlmqrDF4:c00000000
aahlmqrF4:c0000000000 aahlmqrDF5:c0000000000 aahlmqrsABCE4:c0c000000000 aahlmqsABCEG4:c0c0c0c0c0c0
aahlqF1:c0000 aahlqDF2:c0c aahlqF2:c000000 aahlqDF3:c0000 aahlqF3:c00000000 aahlqrDF1:c0c
aahlqrF1:c0000 aahlqrDF2:c0000 aahlqrF2:c000000 aahlqrDF3:c000000 aahlqrF3:c00000000
aahlqrsABCE1:c0c0c0 aahlqrsABCE2:c0000000 aahlqrsABCE3:c000000000 aahlqsABCEG1:c00000
aahlqsABCEG2:c000c0c0 aahlqsABCEG3:c000000000 aahmqABCDEF4:c0cccccccccc aahmqF4:c0000000000
aahmqDF6:c0000000000 aahmqrABCDEF4:c0cc00000000 aahmqrF4:c0000000000 aahmqrDF5:c0000000000
aahqABCEF1:cc0000 aahqABCDEF2:c000cccc aahqF2:c000000 aahqABCDEF3:c0000c0000 aahqF3:c00000000
aahqrABCDEF1:c0cccc aahqrF1:c0000 aahqrABCDEF2:c00c0000 aahqrF2:c000000 aahqrABCDEF3:c00c000000
aahqrF3:c00000000 abcdeABCDEF1:cc0000 abcdeABCDEF2:cc00cccc abcdeABCDEF3:cc00000000
abcdehABCEF1:ff0000 abcdehABCDEF2:f000ffff abcdehF2:f000000 abcdehABCDEF3:f0000f0000
abcdehF3:f00000000 abcdehkABCEF0:ffff abcdehklFH0:f0f abcdehklrF0:f0f abcdehklrsABCE0:f0f0
abcdehklsABCEGH0:f0f0 abcdehkrABCEF0:ffff abcdehlFH1:f0000 abcdehlDFH2:f0f abcdehlFH2:f000000
abcdehlDFH3:f0000 abcdehlFH3:f00000000 abcdehlmDFH4:f0f0f0f0f abcdehlmFH4:f0000000000
abcdehlmDFH6:f0000000000 abcdehlmrDF4:f00000000 abcdehlmrF4:f0000000000 abcdehlmrDF5:f0000000000
abcdehlmrsABCE4:f0f000000000 abcdehlmsABCEGH4:f0f0f0f0f0f0 abcdehlrDF1:f0f abcdehlrF1:f0000
abcdehlrDF2:f0000 abcdehlrF2:f000000 abcdehlrDF3:f000000 abcdehlrF3:f00000000 abcdehlrsABCE1:f0f0f0
abcdehlrsABCE2:f0000000 abcdehlrsABCE3:f000000000 abcdehlsABCEGH1:f00000 abcdehlsABCEGH2:f000f0f0
abcdehlsABCEGH3:f000000000 abcdehmABCDEF4:f0ffffffffff abcdehmF4:f0000000000 abcdehmDF6:f0000000000
abcdehmrABCDEF4:f0ff00000000 abcdehmrF4:f0000000000 abcdehmrDF5:f0000000000 abcdehrABCDEF1:f0ffff
abcdehrF1:f0000 abcdehrABCDEF2:f00f0000 abcdehrF2:f000000 abcdehrABCDEF3:f00f000000
abcdehrF3:f00000000 abcdekABCDEF0:cccc abcdeklABCDEFG0:cccc abcdelABCDEFG1:cc0000
abcdelABCDEFG2:cc00cccc abcdelABCDEFG3:cc00000000 abcdelmABCDEFG4:cccccccccccc
abcdemABCDEF4:cccccccccccc abcdhkloqFH0:f0f abcdhkloqrF0:f0f abcdhkloqrsABCE0:f0f0
abcdhkloqsABCEGH0:f0f0 abcdhklqFH0:f0f abcdhklqrF0:f0f abcdhklqrsABCE0:f0f0 abcdhklqsABCEGH0:f0f0
abcdhkoqABCEF0:ffff abcdhkoqrABCEF0:ffff abcdhkqABCEF0:ffff abcdhkqrABCEF0:ffff
abcdhlmoqDFH4:f0f0f0f0f abcdhlmoqFH4:f0000000000 abcdhlmoqDFH6:f0000000000 abcdhlmoqrDF4:f00000000
abcdhlmoqrF4:f0000000000 abcdhlmoqrDF5:f0000000000 abcdhlmoqrsABCE4:f0f000000000
abcdhlmoqsABCEGH4:f0f0f0f0f0f0 abcdhlmqDFH4:f0f0f0f0f abcdhlmqFH4:f0000000000
abcdhlmqDFH6:f0000000000 abcdhlmqrDF4:f00000000 abcdhlmqrF4:f0000000000 abcdhlmqrDF5:f0000000000
abcdhlmqrsABCE4:f0f000000000 abcdhlmqsABCEGH4:f0f0f0f0f0f0 abcdhloqFH1:f0000 abcdhloqDFH2:f0f
abcdhloqFH2:f000000 abcdhloqDFH3:f0000 abcdhloqFH3:f00000000 abcdhloqrDF1:f0f abcdhloqrF1:f0000
abcdhloqrDF2:f0000 abcdhloqrF2:f000000 abcdhloqrDF3:f000000 abcdhloqrF3:f00000000
abcdhloqrsABCE1:f0f0f0 abcdhloqrsABCE2:f0000000 abcdhloqrsABCE3:f000000000 abcdhloqsABCEGH1:f00000
abcdhloqsABCEGH2:f000f0f0 abcdhloqsABCEGH3:f000000000 abcdhlqFH1:f0000 abcdhlqDFH2:f0f
abcdhlqFH2:f000000 abcdhlqDFH3:f0000 abcdhlqFH3:f00000000 abcdhlqrDF1:f0f abcdhlqrF1:f0000
abcdhlqrDF2:f0000 abcdhlqrF2:f000000 abcdhlqrDF3:f000000 abcdhlqrF3:f00000000 abcdhlqrsABCE1:f0f0f0
abcdhlqrsABCE2:f0000000 abcdhlqrsABCE3:f000000000 abcdhlqsABCEGH1:f00000 abcdhlqsABCEGH2:f000f0f0
abcdhlqsABCEGH3:f000000000 abcdhmoqABCDEF4:f0ffffffffff abcdhmoqF4:f0000000000
abcdhmoqDF6:f0000000000 abcdhmoqrABCDEF4:f0ff00000000 abcdhmoqrF4:f0000000000
abcdhmoqrDF5:f0000000000 abcdhmqABCDEF4:f0ffffffffff abcdhmqF4:f0000000000 abcdhmqDF6:f0000000000
abcdhmqrABCDEF4:f0ff00000000 abcdhmqrF4:f0000000000 abcdhmqrDF5:f0000000000 abcdhoqABCEF1:ff0000
abcdhoqABCDEF2:f000ffff abcdhoqF2:f000000 abcdhoqABCDEF3:f0000f0000 abcdhoqF3:f00000000
abcdhoqrABCDEF1:f0ffff abcdhoqrF1:f0000 abcdhoqrABCDEF2:f00f0000 abcdhoqrF2:f000000
abcdhoqrABCDEF3:f00f000000 abcdhoqrF3:f00000000 abcdhqABCEF1:ff0000 abcdhqABCDEF2:f000ffff
abcdhqF2:f000000 abcdhqABCDEF3:f0000f0000 abcdhqF3:f00000000 abcdhqrABCDEF1:f0ffff abcdhqrF1:f0000
abcdhqrABCDEF2:f00f0000 abcdhqrF2:f000000 abcdhqrABCDEF3:f00f000000 abcdhqrF3:f00000000
abceABCDEF1:330000 abceABCDEF2:33003333 abceABCDEF3:3300000000 abcehABCEF1:330000
abcehABCDEF2:30003333 abcehF2:3000000 abcehABCDEF3:3000030000 abcehF3:300000000 abcehkABCEF0:3333
abcehklFH0:303 abcehklrF0:303 abcehklrsABCE0:3030 abcehklsABCEH0:3030 abcehkrABCEF0:3333
abcehlFH1:30000 abcehlDFH2:303 abcehlFH2:3000000 abcehlDFH3:30000 abcehlFH3:300000000
abcehlmDFH4:303030303 abcehlmFH4:30000000000 abcehlmDFH6:30000000000 abcehlmrDF4:300000000
abcehlmrF4:30000000000 abcehlmrDF5:30000000000 abcehlmrsABCE4:303000000000
abcehlmsABCEH4:303030303030 abcehlrDF1:303 abcehlrF1:30000 abcehlrDF2:30000 abcehlrF2:3000000
abcehlrDF3:3000000 abcehlrF3:300000000 abcehlrsABCE1:303030 abcehlrsABCE2:30000000
abcehlrsABCE3:3000000000 abcehlsABCEH1:300000 abcehlsABCEH2:30003030 abcehlsABCEH3:3000000000
abcehmABCDEF4:303333333333 abcehmF4:30000000000 abcehmDF6:30000000000 abcehmrABCDEF4:303300000000
abcehmrF4:30000000000 abcehmrDF5:30000000000 abcehrABCDEF1:303333 abcehrF1:30000
abcehrABCDEF2:30030000 abcehrF2:3000000 abcehrABCDEF3:3003000000 abcehrF3:300000000
abcekABCDEF0:3333 abceklABCDEFH0:3333 abcelABCDEFH1:330000 abcelABCDEFH2:33003333
abcelABCDEFH3:3300000000 abcelmABCDEFH4:333333333333 abcemABCDEF4:333333333333 abchkloqFH0:303
abchkloqrF0:303 abchkloqrsABCE0:3030 abchkloqsABCEH0:3030 abchklqFH0:303 abchklqrF0:303
abchklqrsABCE0:3030 abchklqsABCEH0:3030 abchkoqABCEF0:3333 abchkoqrABCEF0:3333 abchkqABCEF0:3333
abchkqrABCEF0:3333 abchlmoqDFH4:303030303 abchlmoqFH4:30000000000 abchlmoqDFH6:30000000000
abchlmoqrDF4:300000000 abchlmoqrF4:30000000000 abchlmoqrDF5:30000000000 abchlmoqrsABCE4:303000000000
abchlmoqsABCEH4:303030303030 abchlmqDFH4:303030303 abchlmqFH4:30000000000 abchlmqDFH6:30000000000
abchlmqrDF4:300000000 abchlmqrF4:30000000000 abchlmqrDF5:30000000000 abchlmqrsABCE4:303000000000
abchlmqsABCEH4:303030303030 abchloqFH1:30000 abchloqDFH2:303 abchloqFH2:3000000 abchloqDFH3:30000
abchloqFH3:300000000 abchloqrDF1:303 abchloqrF1:30000 abchloqrDF2:30000 abchloqrF2:3000000
abchloqrDF3:3000000 abchloqrF3:300000000 abchloqrsABCE1:303030 abchloqrsABCE2:30000000
abchloqrsABCE3:3000000000 abchloqsABCEH1:300000 abchloqsABCEH2:30003030 abchloqsABCEH3:3000000000
abchlqFH1:30000 abchlqDFH2:303 abchlqFH2:3000000 abchlqDFH3:30000 abchlqFH3:300000000 abchlqrDF1:303
abchlqrF1:30000 abchlqrDF2:30000 abchlqrF2:3000000 abchlqrDF3:3000000 abchlqrF3:300000000
abchlqrsABCE1:303030 abchlqrsABCE2:30000000 abchlqrsABCE3:3000000000 abchlqsABCEH1:300000
abchlqsABCEH2:30003030 abchlqsABCEH3:3000000000 abchmoqABCDEF4:303333333333 abchmoqF4:30000000000
abchmoqDF6:30000000000 abchmoqrABCDEF4:303300000000 abchmoqrF4:30000000000 abchmoqrDF5:30000000000
abchmqABCDEF4:303333333333 abchmqF4:30000000000 abchmqDF6:30000000000 abchmqrABCDEF4:303300000000
abchmqrF4:30000000000 abchmqrDF5:30000000000 abchoqABCEF1:330000 abchoqABCDEF2:30003333
abchoqF2:3000000 abchoqABCDEF3:3000030000 abchoqF3:300000000 abchoqrABCDEF1:303333 abchoqrF1:30000
abchoqrABCDEF2:30030000 abchoqrF2:3000000 abchoqrABCDEF3:3003000000 abchoqrF3:300000000
abchqABCEF1:330000 abchqABCDEF2:30003333 abchqF2:3000000 abchqABCDEF3:3000030000 abchqF3:300000000
abchqrABCDEF1:303333 abchqrF1:30000 abchqrABCDEF2:30030000 abchqrF2:3000000 abchqrABCDEF3:3003000000
abchqrF3:300000000 abdeABCDEF1:330000 abdeABCDEF2:33003333 abdeABCDEF3:3300000000 abdehABCEF1:330000
abdehABCDEF2:30003333 abdehF2:3000000 abdehABCDEF3:3000030000 abdehF3:300000000 abdehkABCEF0:3333
abdehklFH0:303 abdehklrF0:303 abdehklrsABCE0:3030 abdehklsABCEH0:3030 abdehkrABCEF0:3333
abdehlFH1:30000 abdehlDFH2:303 abdehlFH2:3000000 abdehlDFH3:30000 abdehlFH3:300000000
abdehlmDFH4:303030303 abdehlmFH4:30000000000 abdehlmDFH6:30000000000 abdehlmrDF4:300000000
abdehlmrF4:30000000000 abdehlmrDF5:30000000000 abdehlmrsABCE4:303000000000
abdehlmsABCEH4:303030303030 abdehlrDF1:303 abdehlrF1:30000 abdehlrDF2:30000 abdehlrF2:3000000
abdehlrDF3:3000000 abdehlrF3:300000000 abdehlrsABCE1:303030 abdehlrsABCE2:30000000
abdehlrsABCE3:3000000000 abdehlsABCEH1:300000 abdehlsABCEH2:30003030 abdehlsABCEH3:3000000000
abdehmABCDEF4:303333333333 abdehmF4:30000000000 abdehmDF6:30000000000 abdehmrABCDEF4:303300000000
abdehmrF4:30000000000 abdehmrDF5:30000000000 abdehrABCDEF1:303333 abdehrF1:30000
abdehrABCDEF2:30030000 abdehrF2:3000000 abdehrABCDEF3:3003000000 abdehrF3:300000000
abdekABCDEF0:3333 abdeklABCDEFH0:3333 abdelABCDEFH1:330000 abdelABCDEFH2:33003333
abdelABCDEFH3:3300000000 abdelmABCDEFH4:333333333333 abdemABCDEF4:333333333333 abdhkloqFH0:303
abdhkloqrF0:303 abdhkloqrsABCE0:3030 abdhkloqsABCEH0:3030 abdhklqFH0:303 abdhklqrF0:303
abdhklqrsABCE0:3030 abdhklqsABCEH0:3030 abdhkoqABCEF0:3333 abdhkoqrABCEF0:3333 abdhkqABCEF0:3333
abdhkqrABCEF0:3333 abdhlmoqDFH4:303030303 abdhlmoqFH4:30000000000 abdhlmoqDFH6:30000000000
abdhlmoqrDF4:300000000 abdhlmoqrF4:30000000000 abdhlmoqrDF5:30000000000 abdhlmoqrsABCE4:303000000000
abdhlmoqsABCEH4:303030303030 abdhlmqDFH4:303030303 abdhlmqFH4:30000000000 abdhlmqDFH6:30000000000
abdhlmqrDF4:300000000 abdhlmqrF4:30000000000 abdhlmqrDF5:30000000000 abdhlmqrsABCE4:303000000000
abdhlmqsABCEH4:303030303030 abdhloqFH1:30000 abdhloqDFH2:303 abdhloqFH2:3000000 abdhloqDFH3:30000
abdhloqFH3:300000000 abdhloqrDF1:303 abdhloqrF1:30000 abdhloqrDF2:30000 abdhloqrF2:3000000
abdhloqrDF3:3000000 abdhloqrF3:300000000 abdhloqrsABCE1:303030 abdhloqrsABCE2:30000000
abdhloqrsABCE3:3000000000 abdhloqsABCEH1:300000 abdhloqsABCEH2:30003030 abdhloqsABCEH3:3000000000
abdhlqFH1:30000 abdhlqDFH2:303 abdhlqFH2:3000000 abdhlqDFH3:30000 abdhlqFH3:300000000 abdhlqrDF1:303
abdhlqrF1:30000 abdhlqrDF2:30000 abdhlqrF2:3000000 abdhlqrDF3:3000000 abdhlqrF3:300000000
abdhlqrsABCE1:303030 abdhlqrsABCE2:30000000 abdhlqrsABCE3:3000000000 abdhlqsABCEH1:300000
abdhlqsABCEH2:30003030 abdhlqsABCEH3:3000000000 abdhmoqABCDEF4:303333333333 abdhmoqF4:30000000000
abdhmoqDF6:30000000000 abdhmoqrABCDEF4:303300000000 abdhmoqrF4:30000000000 abdhmoqrDF5:30000000000
abdhmqABCDEF4:303333333333 abdhmqF4:30000000000 abdhmqDF6:30000000000 abdhmqrABCDEF4:303300000000
abdhmqrF4:30000000000 abdhmqrDF5:30000000000 abdhoqABCEF1:330000 abdhoqABCDEF2:30003333
abdhoqF2:3000000 abdhoqABCDEF3:3000030000 abdhoqF3:300000000 abdhoqrABCDEF1:303333 abdhoqrF1:30000
abdhoqrABCDEF2:30030000 abdhoqrF2:3000000 abdhoqrABCDEF3:3003000000 abdhoqrF3:300000000
abdhqABCEF1:330000 abdhqABCDEF2:30003333 abdhqF2:3000000 abdhqABCDEF3:3000030000 abdhqF3:300000000
abdhqrABCDEF1:303333 abdhqrF1:30000 abdhqrABCDEF2:30030000 abdhqrF2:3000000 abdhqrABCDEF3:3003000000
abdhqrF3:300000000 abeABCDEF1:ff0000 abeABCDEF2:ff00ffff abeABCDEF3:ff00000000 abehABCEF1:ff0000
abehABCDEF2:f000ffff abehF2:f000000 abehABCDEF3:f0000f0000 abehF3:f00000000 abehkABCEF0:ffff
abehklFH0:f0f abehklrF0:f0f abehklrsABCE0:f0f0 abehklsABCEGH0:f0f0 abehkrABCEF0:ffff abehlFH1:f0000
abehlDFH2:f0f abehlFH2:f000000 abehlDFH3:f0000 abehlFH3:f00000000 abehlmDFH4:f0f0f0f0f
abehlmFH4:f0000000000 abehlmDFH6:f0000000000 abehlmrDF4:f00000000 abehlmrF4:f0000000000
abehlmrDF5:f0000000000 abehlmrsABCE4:f0f000000000 abehlmsABCEGH4:f0f0f0f0f0f0 abehlrDF1:f0f
abehlrF1:f0000 abehlrDF2:f0000 abehlrF2:f000000 abehlrDF3:f000000 abehlrF3:f00000000
abehlrsABCE1:f0f0f0 abehlrsABCE2:f0000000 abehlrsABCE3:f000000000 abehlsABCEGH1:f00000
abehlsABCEGH2:f000f0f0 abehlsABCEGH3:f000000000 abehmABCDEF4:f0ffffffffff abehmF4:f0000000000
abehmDF6:f0000000000 abehmrABCDEF4:f0ff00000000 abehmrF4:f0000000000 abehmrDF5:f0000000000
abehrABCDEF1:f0ffff abehrF1:f0000 abehrABCDEF2:f00f0000 abehrF2:f000000 abehrABCDEF3:f00f000000
abehrF3:f00000000 abekABCDEF0:ffff abeklABCDEFGH0:ffff abelABCDEFGH1:ff0000 abelABCDEFGH2:ff00ffff
abelABCDEFGH3:ff00000000 abelmABCDEFGH4:ffffffffffff abemABCDEF4:ffffffffffff abhkloqF0:c0c
abhkloqrF0:c0c abhkloqrsABCE0:c0c0 abhkloqsABCEG0:c0c0 abhklqF0:c0c abhklqrF0:c0c abhklqrsABCE0:c0c0
abhklqsABCEG0:c0c0 abhkoqABCEF0:cccc abhkoqrABCEF0:cccc abhkqABCEF0:cccc abhkqrABCEF0:cccc
abhlmoqDF4:c0c0c0c0c abhlmoqF4:c0000000000 abhlmoqDF6:c0000000000 abhlmoqrDF4:c00000000
abhlmoqrF4:c0000000000 abhlmoqrDF5:c0000000000 abhlmoqrsABCE4:c0c000000000
abhlmoqsABCEG4:c0c0c0c0c0c0 abhlmqDF4:c0c0c0c0c abhlmqF4:c0000000000 abhlmqDF6:c0000000000
abhlmqrDF4:c00000000 abhlmqrF4:c0000000000 abhlmqrDF5:c0000000000 abhlmqrsABCE4:c0c000000000
abhlmqsABCEG4:c0c0c0c0c0c0 abhloqF1:c0000 abhloqDF2:c0c abhloqF2:c000000 abhloqDF3:c0000
abhloqF3:c00000000 abhloqrDF1:c0c abhloqrF1:c0000 abhloqrDF2:c0000 abhloqrF2:c000000
abhloqrDF3:c000000 abhloqrF3:c00000000 abhloqrsABCE1:c0c0c0 abhloqrsABCE2:c0000000
abhloqrsABCE3:c000000000 abhloqsABCEG1:c00000 abhloqsABCEG2:c000c0c0 abhloqsABCEG3:c000000000
abhlqF1:c0000 abhlqDF2:c0c abhlqF2:c000000 abhlqDF3:c0000 abhlqF3:c00000000 abhlqrDF1:c0c
abhlqrF1:c0000 abhlqrDF2:c0000 abhlqrF2:c000000 abhlqrDF3:c000000 abhlqrF3:c00000000
abhlqrsABCE1:c0c0c0 abhlqrsABCE2:c0000000 abhlqrsABCE3:c000000000 abhlqsABCEG1:c00000
abhlqsABCEG2:c000c0c0 abhlqsABCEG3:c000000000 abhmoqABCDEF4:c0cccccccccc abhmoqF4:c0000000000
abhmoqDF6:c0000000000 abhmoqrABCDEF4:c0cc00000000 abhmoqrF4:c0000000000 abhmoqrDF5:c0000000000
abhmqABCDEF4:c0cccccccccc abhmqF4:c0000000000 abhmqDF6:c0000000000 abhmqrABCDEF4:c0cc00000000
abhmqrF4:c0000000000 abhmqrDF5:c0000000000 abhoqABCEF1:cc0000 abhoqABCDEF2:c000cccc abhoqF2:c000000
abhoqABCDEF3:c0000c0000 abhoqF3:c00000000 abhoqrABCDEF1:c0cccc abhoqrF1:c0000 abhoqrABCDEF2:c00c0000
abhoqrF2:c000000 abhoqrABCDEF3:c00c000000 abhoqrF3:c00000000 abhqABCEF1:cc0000 abhqABCDEF2:c000cccc
abhqF2:c000000 abhqABCDEF3:c0000c0000 abhqF3:c00000000 abhqrABCDEF1:c0cccc abhqrF1:c0000
abhqrABCDEF2:c00c0000 abhqrF2:c000000 abhqrABCDEF3:c00c000000 abhqrF3:c00000000 acdeABCDEF1:ff0000
acdeABCDEF2:ff00ffff acdeABCDEF3:ff00000000 acdehABCEF1:ff0000 acdehABCDEF2:f000ffff acdehF2:f000000
acdehABCDEF3:f0000f0000 acdehF3:f00000000 acdehkABCEF0:ffff acdehklFH0:f0f acdehklrF0:f0f
acdehklrsABCE0:f0f0 acdehklsABCEGH0:f0f0 acdehkrABCEF0:ffff acdehlFH1:f0000 acdehlDFH2:f0f
acdehlFH2:f000000 acdehlDFH3:f0000 acdehlFH3:f00000000 acdehlmDFH4:f0f0f0f0f acdehlmFH4:f0000000000
acdehlmDFH6:f0000000000 acdehlmrDF4:f00000000 acdehlmrF4:f0000000000 acdehlmrDF5:f0000000000
acdehlmrsABCE4:f0f000000000 acdehlmsABCEGH4:f0f0f0f0f0f0 acdehlrDF1:f0f acdehlrF1:f0000
acdehlrDF2:f0000 acdehlrF2:f000000 acdehlrDF3:f000000 acdehlrF3:f00000000 acdehlrsABCE1:f0f0f0
acdehlrsABCE2:f0000000 acdehlrsABCE3:f000000000 acdehlsABCEGH1:f00000 acdehlsABCEGH2:f000f0f0
acdehlsABCEGH3:f000000000 acdehmABCDEF4:f0ffffffffff acdehmF4:f0000000000 acdehmDF6:f0000000000
acdehmrABCDEF4:f0ff00000000 acdehmrF4:f0000000000 acdehmrDF5:f0000000000 acdehrABCDEF1:f0ffff
acdehrF1:f0000 acdehrABCDEF2:f00f0000 acdehrF2:f000000 acdehrABCDEF3:f00f000000 acdehrF3:f00000000
acdekABCDEF0:ffff acdeklABCDEFGH0:ffff acdelABCDEFGH1:ff0000 acdelABCDEFGH2:ff00ffff
acdelABCDEFGH3:ff00000000 acdelmABCDEFGH4:ffffffffffff acdemABCDEF4:ffffffffffff acdhkloqFH0:f0f
acdhkloqrF0:f0f acdhkloqrsABCE0:f0f0 acdhkloqsABCEGH0:f0f0 acdhklqFH0:f0f acdhklqrF0:f0f
acdhklqrsABCE0:f0f0 acdhklqsABCEGH0:f0f0 acdhkoqABCEF0:ffff acdhkoqrABCEF0:ffff acdhkqABCEF0:ffff
acdhkqrABCEF0:ffff acdhlmoqDFH4:f0f0f0f0f acdhlmoqFH4:f0000000000 acdhlmoqDFH6:f0000000000
acdhlmoqrDF4:f00000000 acdhlmoqrF4:f0000000000 acdhlmoqrDF5:f0000000000 acdhlmoqrsABCE4:f0f000000000
acdhlmoqsABCEGH4:f0f0f0f0f0f0 acdhlmqDFH4:f0f0f0f0f acdhlmqFH4:f0000000000 acdhlmqDFH6:f0000000000
acdhlmqrDF4:f00000000 acdhlmqrF4:f0000000000 acdhlmqrDF5:f0000000000 acdhlmqrsABCE4:f0f000000000
acdhlmqsABCEGH4:f0f0f0f0f0f0 acdhloqFH1:f0000 acdhloqDFH2:f0f acdhloqFH2:f000000 acdhloqDFH3:f0000
acdhloqFH3:f00000000 acdhloqrDF1:f0f acdhloqrF1:f0000 acdhloqrDF2:f0000 acdhloqrF2:f000000
acdhloqrDF3:f000000 acdhloqrF3:f00000000 acdhloqrsABCE1:f0f0f0 acdhloqrsABCE2:f0000000
acdhloqrsABCE3:f000000000 acdhloqsABCEGH1:f00000 acdhloqsABCEGH2:f000f0f0 acdhloqsABCEGH3:f000000000
acdhlqFH1:f0000 acdhlqDFH2:f0f acdhlqFH2:f000000 acdhlqDFH3:f0000 acdhlqFH3:f00000000 acdhlqrDF1:f0f
acdhlqrF1:f0000 acdhlqrDF2:f0000 acdhlqrF2:f000000 acdhlqrDF3:f000000 acdhlqrF3:f00000000
acdhlqrsABCE1:f0f0f0 acdhlqrsABCE2:f0000000 acdhlqrsABCE3:f000000000 acdhlqsABCEGH1:f00000
acdhlqsABCEGH2:f000f0f0 acdhlqsABCEGH3:f000000000 acdhmoqABCDEF4:f0ffffffffff acdhmoqF4:f0000000000
acdhmoqDF6:f0000000000 acdhmoqrABCDEF4:f0ff00000000 acdhmoqrF4:f0000000000 acdhmoqrDF5:f0000000000
acdhmqABCDEF4:f0ffffffffff acdhmqF4:f0000000000 acdhmqDF6:f0000000000 acdhmqrABCDEF4:f0ff00000000
acdhmqrF4:f0000000000 acdhmqrDF5:f0000000000 acdhoqABCEF1:ff0000 acdhoqABCDEF2:f000ffff
acdhoqF2:f000000 acdhoqABCDEF3:f0000f0000 acdhoqF3:f00000000 acdhoqrABCDEF1:f0ffff acdhoqrF1:f0000
acdhoqrABCDEF2:f00f0000 acdhoqrF2:f000000 acdhoqrABCDEF3:f00f000000 acdhoqrF3:f00000000
acdhqABCEF1:ff0000 acdhqABCDEF2:f000ffff acdhqF2:f000000 acdhqABCDEF3:f0000f0000 acdhqF3:f00000000
acdhqrABCDEF1:f0ffff acdhqrF1:f0000 acdhqrABCDEF2:f00f0000 acdhqrF2:f000000 acdhqrABCDEF3:f00f000000
acdhqrF3:f00000000 aceABCDEF1:330000 aceABCDEF2:33003333 aceABCDEF3:3300000000 acehABCEF1:330000
acehABCDEF2:30003333 acehF2:3000000 acehABCDEF3:3000030000 acehF3:300000000 acehkABCEF0:3333
acehklFH0:303 acehklrF0:303 acehklrsABCE0:3030 acehklsABCEH0:3030 acehkrABCEF0:3333 acehlFH1:30000
acehlDFH2:303 acehlFH2:3000000 acehlDFH3:30000 acehlFH3:300000000 acehlmDFH4:303030303
acehlmFH4:30000000000 acehlmDFH6:30000000000 acehlmrDF4:300000000 acehlmrF4:30000000000
acehlmrDF5:30000000000 acehlmrsABCE4:303000000000 acehlmsABCEH4:303030303030 acehlrDF1:303
acehlrF1:30000 acehlrDF2:30000 acehlrF2:3000000 acehlrDF3:3000000 acehlrF3:300000000
acehlrsABCE1:303030 acehlrsABCE2:30000000 acehlrsABCE3:3000000000 acehlsABCEH1:300000
acehlsABCEH2:30003030 acehlsABCEH3:3000000000 acehmABCDEF4:303333333333 acehmF4:30000000000
acehmDF6:30000000000 acehmrABCDEF4:303300000000 acehmrF4:30000000000 acehmrDF5:30000000000
acehrABCDEF1:303333 acehrF1:30000 acehrABCDEF2:30030000 acehrF2:3000000 acehrABCDEF3:3003000000
acehrF3:300000000 acekABCDEF0:3333 aceklABCDEFH0:3333 acelABCDEFH1:330000 acelABCDEFH2:33003333
acelABCDEFH3:3300000000 acelmABCDEFH4:333333333333 acemABCDEF4:333333333333 adeABCDEF1:330000
adeABCDEF2:33003333 adeABCDEF3:3300000000 adehABCEF1:330000 adehABCDEF2:30003333 adehF2:3000000
adehABCDEF3:3000030000 adehF3:300000000 adehkABCEF0:3333 adehklFH0:303 adehklrF0:303
adehklrsABCE0:3030 adehklsABCEH0:3030 adehkrABCEF0:3333 adehlFH1:30000 adehlDFH2:303
adehlFH2:3000000 adehlDFH3:30000 adehlFH3:300000000 adehlmDFH4:303030303 adehlmFH4:30000000000
adehlmDFH6:30000000000 adehlmrDF4:300000000 adehlmrF4:30000000000 adehlmrDF5:30000000000
adehlmrsABCE4:303000000000 adehlmsABCEH4:303030303030 adehlrDF1:303 adehlrF1:30000 adehlrDF2:30000
adehlrF2:3000000 adehlrDF3:3000000 adehlrF3:300000000 adehlrsABCE1:303030 adehlrsABCE2:30000000
adehlrsABCE3:3000000000 adehlsABCEH1:300000 adehlsABCEH2:30003030 adehlsABCEH3:3000000000
adehmABCDEF4:303333333333 adehmF4:30000000000 adehmDF6:30000000000 adehmrABCDEF4:303300000000
adehmrF4:30000000000 adehmrDF5:30000000000 adehrABCDEF1:303333 adehrF1:30000 adehrABCDEF2:30030000
adehrF2:3000000 adehrABCDEF3:3003000000 adehrF3:300000000 adekABCDEF0:3333 adeklABCDEFH0:3333
adelABCDEFH1:330000 adelABCDEFH2:33003333 adelABCDEFH3:3300000000 adelmABCDEFH4:333333333333
ademABCDEF4:333333333333 aeABCDEF1:ff0000 aeABCDEF2:ff00ffff aeABCDEF3:ff00000000 aehABCEF1:ff0000
aehABCDEF2:f000ffff aehF2:f000000 aehABCDEF3:f0000f0000 aehF3:f00000000 aehkABCEF0:ffff aehklFH0:f0f
aehklrF0:f0f aehklrsABCE0:f0f0 aehklsABCEGH0:f0f0 aehkrABCEF0:ffff aehlFH1:f0000 aehlDFH2:f0f
aehlFH2:f000000 aehlDFH3:f0000 aehlFH3:f00000000 aehlmDFH4:f0f0f0f0f aehlmFH4:f0000000000
aehlmDFH6:f0000000000 aehlmrDF4:f00000000 aehlmrF4:f0000000000 aehlmrDF5:f0000000000
aehlmrsABCE4:f0f000000000 aehlmsABCEGH4:f0f0f0f0f0f0 aehlrDF1:f0f aehlrF1:f0000 aehlrDF2:f0000
aehlrF2:f000000 aehlrDF3:f000000 aehlrF3:f00000000 aehlrsABCE1:f0f0f0 aehlrsABCE2:f0000000
aehlrsABCE3:f000000000 aehlsABCEGH1:f00000 aehlsABCEGH2:f000f0f0 aehlsABCEGH3:f000000000
aehmABCDEF4:f0ffffffffff aehmF4:f0000000000 aehmDF6:f0000000000 aehmrABCDEF4:f0ff00000000
aehmrF4:f0000000000 aehmrDF5:f0000000000 aehrABCDEF1:f0ffff aehrF1:f0000 aehrABCDEF2:f00f0000
aehrF2:f000000 aehrABCDEF3:f00f000000 aehrF3:f00000000 aekABCDEF0:ffff aeklABCDEFGH0:ffff
aelABCDEFGH1:ff0000 aelABCDEFGH2:ff00ffff aelABCDEFGH3:ff00000000 aelmABCDEFGH4:ffffffffffff
aemABCDEF4:ffffffffffff bcdeABCDEF1:ff0000 bcdeABCDEF2:ff00ffff bcdeABCDEF3:ff00000000
bcdehABCEF1:ff0000 bcdehABCDEF2:f000ffff bcdehF2:f000000 bcdehABCDEF3:f0000f0000 bcdehF3:f00000000
bcdehkABCEF0:ffff bcdehklFH0:f0f bcdehklnFH0:f0f bcdehklnrF0:f0f bcdehklnrsABCE0:f0f0
bcdehklnsABCEGH0:f0f0 bcdehkloFH0:f0f bcdehklorF0:f0f bcdehklorsABCE0:f0f0 bcdehklosABCEGH0:f0f0
bcdehklrF0:f0f bcdehklrsABCE0:f0f0 bcdehklsABCEGH0:f0f0 bcdehknABCEF0:ffff bcdehknrABCEF0:ffff
bcdehkoABCEF0:ffff bcdehkorABCEF0:ffff bcdehkrABCEF0:ffff bcdehlFH1:f0000 bcdehlDFH2:f0f
bcdehlFH2:f000000 bcdehlDFH3:f0000 bcdehlFH3:f00000000 bcdehlmDFH4:f0f0f0f0f bcdehlmFH4:f0000000000
bcdehlmDFH6:f0000000000 bcdehlmnDFH4:f0f0f0f0f bcdehlmnFH4:f0000000000 bcdehlmnDFH6:f0000000000
bcdehlmnrDF4:f00000000 bcdehlmnrF4:f0000000000 bcdehlmnrDF5:f0000000000 bcdehlmnrsABCE4:f0f000000000
bcdehlmnsABCEGH4:f0f0f0f0f0f0 bcdehlmoDFH4:f0f0f0f0f bcdehlmoFH4:f0000000000
bcdehlmoDFH6:f0000000000 bcdehlmorDF4:f00000000 bcdehlmorF4:f0000000000 bcdehlmorDF5:f0000000000
bcdehlmorsABCE4:f0f000000000 bcdehlmosABCEGH4:f0f0f0f0f0f0 bcdehlmrDF4:f00000000
bcdehlmrF4:f0000000000 bcdehlmrDF5:f0000000000 bcdehlmrsABCE4:f0f000000000
bcdehlmsABCEGH4:f0f0f0f0f0f0 bcdehlnFH1:f0000 bcdehlnDFH2:f0f bcdehlnFH2:f000000 bcdehlnDFH3:f0000
bcdehlnFH3:f00000000 bcdehlnrDF1:f0f bcdehlnrF1:f0000 bcdehlnrDF2:f0000 bcdehlnrF2:f000000
bcdehlnrDF3:f000000 bcdehlnrF3:f00000000 bcdehlnrsABCE1:f0f0f0 bcdehlnrsABCE2:f0000000
bcdehlnrsABCE3:f000000000 bcdehlnsABCEGH1:f00000 bcdehlnsABCEGH2:f000f0f0 bcdehlnsABCEGH3:f000000000
bcdehloFH1:f0000 bcdehloDFH2:f0f bcdehloFH2:f000000 bcdehloDFH3:f0000 bcdehloFH3:f00000000
bcdehlorDF1:f0f bcdehlorF1:f0000 bcdehlorDF2:f0000 bcdehlorF2:f000000 bcdehlorDF3:f000000
bcdehlorF3:f00000000 bcdehlorsABCE1:f0f0f0 bcdehlorsABCE2:f0000000 bcdehlorsABCE3:f000000000
bcdehlosABCEGH1:f00000 bcdehlosABCEGH2:f000f0f0 bcdehlosABCEGH3:f000000000 bcdehlrDF1:f0f
bcdehlrF1:f0000 bcdehlrDF2:f0000 bcdehlrF2:f000000 bcdehlrDF3:f000000 bcdehlrF3:f00000000
bcdehlrsABCE1:f0f0f0 bcdehlrsABCE2:f0000000 bcdehlrsABCE3:f000000000 bcdehlsABCEGH1:f00000
bcdehlsABCEGH2:f000f0f0 bcdehlsABCEGH3:f000000000 bcdehmABCDEF4:f0ffffffffff bcdehmF4:f0000000000
bcdehmDF6:f0000000000 bcdehmnABCDEF4:f0ffffffffff bcdehmnF4:f0000000000 bcdehmnDF6:f0000000000
bcdehmnrABCDEF4:f0ff00000000 bcdehmnrF4:f0000000000 bcdehmnrDF5:f0000000000
bcdehmoABCDEF4:f0ffffffffff bcdehmoF4:f0000000000 bcdehmoDF6:f0000000000
bcdehmorABCDEF4:f0ff00000000 bcdehmorF4:f0000000000 bcdehmorDF5:f0000000000
bcdehmrABCDEF4:f0ff00000000 bcdehmrF4:f0000000000 bcdehmrDF5:f0000000000 bcdehnABCEF1:ff0000
bcdehnABCDEF2:f000ffff bcdehnF2:f000000 bcdehnABCDEF3:f0000f0000 bcdehnF3:f00000000
bcdehnrABCDEF1:f0ffff bcdehnrF1:f0000 bcdehnrABCDEF2:f00f0000 bcdehnrF2:f000000
bcdehnrABCDEF3:f00f000000 bcdehnrF3:f00000000 bcdehoABCEF1:ff0000 bcdehoABCDEF2:f000ffff
bcdehoF2:f000000 bcdehoABCDEF3:f0000f0000 bcdehoF3:f00000000 bcdehorABCDEF1:f0ffff bcdehorF1:f0000
bcdehorABCDEF2:f00f0000 bcdehorF2:f000000 bcdehorABCDEF3:f00f000000 bcdehorF3:f00000000
bcdehrABCDEF1:f0ffff bcdehrF1:f0000 bcdehrABCDEF2:f00f0000 bcdehrF2:f000000 bcdehrABCDEF3:f00f000000
bcdehrF3:f00000000 bcdekABCDEF0:ffff bcdeklABCDEFGH0:ffff bcdekloABCDEFGH0:ffff bcdekoABCDEF0:ffff
bcdelABCDEFGH1:ff0000 bcdelABCDEFGH2:ff00ffff bcdelABCDEFGH3:ff00000000 bcdelmABCDEFGH4:ffffffffffff
bcdelmoABCDEFGH4:ffffffffffff bcdeloABCDEFGH1:ff0000 bcdeloABCDEFGH2:ff00ffff
bcdeloABCDEFGH3:ff00000000 bcdemABCDEF4:ffffffffffff bcdemoABCDEF4:ffffffffffff bcdeoABCDEF1:ff0000
bcdeoABCDEF2:ff00ffff bcdeoABCDEF3:ff00000000 bcdhklnqFH0:f0f bcdhklnqrF0:f0f bcdhklnqrsABCE0:f0f0
bcdhklnqsABCEGH0:f0f0 bcdhknqABCEF0:ffff bcdhknqrABCEF0:ffff bcdhlmnqDFH4:f0f0f0f0f
bcdhlmnqFH4:f0000000000 bcdhlmnqDFH6:f0000000000 bcdhlmnqrDF4:f00000000 bcdhlmnqrF4:f0000000000
bcdhlmnqrDF5:f0000000000 bcdhlmnqrsABCE4:f0f000000000 bcdhlmnqsABCEGH4:f0f0f0f0f0f0 bcdhlnqFH1:f0000
bcdhlnqDFH2:f0f bcdhlnqFH2:f000000 bcdhlnqDFH3:f0000 bcdhlnqFH3:f00000000 bcdhlnqrDF1:f0f
bcdhlnqrF1:f0000 bcdhlnqrDF2:f0000 bcdhlnqrF2:f000000 bcdhlnqrDF3:f000000 bcdhlnqrF3:f00000000
bcdhlnqrsABCE1:f0f0f0 bcdhlnqrsABCE2:f0000000 bcdhlnqrsABCE3:f000000000 bcdhlnqsABCEGH1:f00000
bcdhlnqsABCEGH2:f000f0f0 bcdhlnqsABCEGH3:f000000000 bcdhmnqABCDEF4:f0ffffffffff
bcdhmnqF4:f0000000000 bcdhmnqDF6:f0000000000 bcdhmnqrABCDEF4:f0ff00000000 bcdhmnqrF4:f0000000000
bcdhmnqrDF5:f0000000000 bcdhnqABCEF1:ff0000 bcdhnqABCDEF2:f000ffff bcdhnqF2:f000000
bcdhnqABCDEF3:f0000f0000 bcdhnqF3:f00000000 bcdhnqrABCDEF1:f0ffff bcdhnqrF1:f0000
bcdhnqrABCDEF2:f00f0000 bcdhnqrF2:f000000 bcdhnqrABCDEF3:f00f000000 bcdhnqrF3:f00000000
bceABCDEF1:330000 bceABCDEF2:33003333 bceABCDEF3:3300000000 bcehABCEF1:330000 bcehABCDEF2:30003333
bcehF2:3000000 bcehABCDEF3:3000030000 bcehF3:300000000 bcehkABCEF0:3333 bcehklFH0:303 bcehkloFH0:303
bcehklorF0:303 bcehklorsABCE0:3030 bcehklosABCEH0:3030 bcehklrF0:303 bcehklrsABCE0:3030
bcehklsABCEH0:3030 bcehkoABCEF0:3333 bcehkorABCEF0:3333 bcehkrABCEF0:3333 bcehlFH1:30000
bcehlDFH2:303 bcehlFH2:3000000 bcehlDFH3:30000 bcehlFH3:300000000 bcehlmDFH4:303030303
bcehlmFH4:30000000000 bcehlmDFH6:30000000000 bcehlmoDFH4:303030303 bcehlmoFH4:30000000000
bcehlmoDFH6:30000000000 bcehlmorDF4:300000000 bcehlmorF4:30000000000 bcehlmorDF5:30000000000
bcehlmorsABCE4:303000000000 bcehlmosABCEH4:303030303030 bcehlmrDF4:300000000 bcehlmrF4:30000000000
bcehlmrDF5:30000000000 bcehlmrsABCE4:303000000000 bcehlmsABCEH4:303030303030 bcehloFH1:30000
bcehloDFH2:303 bcehloFH2:3000000 bcehloDFH3:30000 bcehloFH3:300000000 bcehlorDF1:303 bcehlorF1:30000
bcehlorDF2:30000 bcehlorF2:3000000 bcehlorDF3:3000000 bcehlorF3:300000000 bcehlorsABCE1:303030
bcehlorsABCE2:30000000 bcehlorsABCE3:3000000000 bcehlosABCEH1:300000 bcehlosABCEH2:30003030
bcehlosABCEH3:3000000000 bcehlrDF1:303 bcehlrF1:30000 bcehlrDF2:30000 bcehlrF2:3000000
bcehlrDF3:3000000 bcehlrF3:300000000 bcehlrsABCE1:303030 bcehlrsABCE2:30000000
bcehlrsABCE3:3000000000 bcehlsABCEH1:300000 bcehlsABCEH2:30003030 bcehlsABCEH3:3000000000
bcehmABCDEF4:303333333333 bcehmF4:30000000000 bcehmDF6:30000000000 bcehmoABCDEF4:303333333333
bcehmoF4:30000000000 bcehmoDF6:30000000000 bcehmorABCDEF4:303300000000 bcehmorF4:30000000000
bcehmorDF5:30000000000 bcehmrABCDEF4:303300000000 bcehmrF4:30000000000 bcehmrDF5:30000000000
bcehoABCEF1:330000 bcehoABCDEF2:30003333 bcehoF2:3000000 bcehoABCDEF3:3000030000 bcehoF3:300000000
bcehorABCDEF1:303333 bcehorF1:30000 bcehorABCDEF2:30030000 bcehorF2:3000000 bcehorABCDEF3:3003000000
bcehorF3:300000000 bcehrABCDEF1:303333 bcehrF1:30000 bcehrABCDEF2:30030000 bcehrF2:3000000
bcehrABCDEF3:3003000000 bcehrF3:300000000 bcekABCDEF0:3333 bceklABCDEFH0:3333 bcekloABCDEFH0:3333
bcekoABCDEF0:3333 bcelABCDEFH1:330000 bcelABCDEFH2:33003333 bcelABCDEFH3:3300000000
bcelmABCDEFH4:333333333333 bcelmoABCDEFH4:333333333333 bceloABCDEFH1:330000 bceloABCDEFH2:33003333
bceloABCDEFH3:3300000000 bcemABCDEF4:333333333333 bcemoABCDEF4:333333333333 bceoABCDEF1:330000
bceoABCDEF2:33003333 bceoABCDEF3:3300000000 bdeABCDEF1:330000 bdeABCDEF2:33003333
bdeABCDEF3:3300000000 bdehABCEF1:330000 bdehABCDEF2:30003333 bdehF2:3000000 bdehABCDEF3:3000030000
bdehF3:300000000 bdehkABCEF0:3333 bdehklFH0:303 bdehkloFH0:303 bdehklorF0:303 bdehklorsABCE0:3030
bdehklosABCEH0:3030 bdehklrF0:303 bdehklrsABCE0:3030 bdehklsABCEH0:3030 bdehkoABCEF0:3333
bdehkorABCEF0:3333 bdehkrABCEF0:3333 bdehlFH1:30000 bdehlDFH2:303 bdehlFH2:3000000 bdehlDFH3:30000
bdehlFH3:300000000 bdehlmDFH4:303030303 bdehlmFH4:30000000000 bdehlmDFH6:30000000000
bdehlmoDFH4:303030303 bdehlmoFH4:30000000000 bdehlmoDFH6:30000000000 bdehlmorDF4:300000000
bdehlmorF4:30000000000 bdehlmorDF5:30000000000 bdehlmorsABCE4:303000000000
bdehlmosABCEH4:303030303030 bdehlmrDF4:300000000 bdehlmrF4:30000000000 bdehlmrDF5:30000000000
bdehlmrsABCE4:303000000000 bdehlmsABCEH4:303030303030 bdehloFH1:30000 bdehloDFH2:303
bdehloFH2:3000000 bdehloDFH3:30000 bdehloFH3:300000000 bdehlorDF1:303 bdehlorF1:30000
bdehlorDF2:30000 bdehlorF2:3000000 bdehlorDF3:3000000 bdehlorF3:300000000 bdehlorsABCE1:303030
bdehlorsABCE2:30000000 bdehlorsABCE3:3000000000 bdehlosABCEH1:300000 bdehlosABCEH2:30003030
bdehlosABCEH3:3000000000 bdehlrDF1:303 bdehlrF1:30000 bdehlrDF2:30000 bdehlrF2:3000000
bdehlrDF3:3000000 bdehlrF3:300000000 bdehlrsABCE1:303030 bdehlrsABCE2:30000000
bdehlrsABCE3:3000000000 bdehlsABCEH1:300000 bdehlsABCEH2:30003030 bdehlsABCEH3:3000000000
bdehmABCDEF4:303333333333 bdehmF4:30000000000 bdehmDF6:30000000000 bdehmoABCDEF4:303333333333
bdehmoF4:30000000000 bdehmoDF6:30000000000 bdehmorABCDEF4:303300000000 bdehmorF4:30000000000
bdehmorDF5:30000000000 bdehmrABCDEF4:303300000000 bdehmrF4:30000000000 bdehmrDF5:30000000000
bdehoABCEF1:330000 bdehoABCDEF2:30003333 bdehoF2:3000000 bdehoABCDEF3:3000030000 bdehoF3:300000000
bdehorABCDEF1:303333 bdehorF1:30000 bdehorABCDEF2:30030000 bdehorF2:3000000 bdehorABCDEF3:3003000000
bdehorF3:300000000 bdehrABCDEF1:303333 bdehrF1:30000 bdehrABCDEF2:30030000 bdehrF2:3000000
bdehrABCDEF3:3003000000 bdehrF3:300000000 bdekABCDEF0:3333 bdeklABCDEFH0:3333 bdekloABCDEFH0:3333
bdekoABCDEF0:3333 bdelABCDEFH1:330000 bdelABCDEFH2:33003333 bdelABCDEFH3:3300000000
bdelmABCDEFH4:333333333333 bdelmoABCDEFH4:333333333333 bdeloABCDEFH1:330000 bdeloABCDEFH2:33003333
bdeloABCDEFH3:3300000000 bdemABCDEF4:333333333333 bdemoABCDEF4:333333333333 bdeoABCDEF1:330000
bdeoABCDEF2:33003333 bdeoABCDEF3:3300000000 beABCDEF1:ff0000 beABCDEF2:ff00ffff beABCDEF3:ff00000000
behABCEF1:ff0000 behABCDEF2:f000ffff behF2:f000000 behABCDEF3:f0000f0000 behF3:f00000000
behkABCEF0:ffff behklFH0:f0f behkloF0:c0c behklorF0:c0c behklorsABCE0:c0c0 behklosABCEG0:c0c0
behklrF0:f0f behklrsABCE0:f0f0 behklsABCEGH0:f0f0 behkoABCEF0:cccc behkorABCEF0:cccc
behkrABCEF0:ffff behlFH1:f0000 behlDFH2:f0f behlFH2:f000000 behlDFH3:f0000 behlFH3:f00000000
behlmDFH4:f0f0f0f0f behlmFH4:f0000000000 behlmDFH6:f0000000000 behlmoDF4:c0c0c0c0c
behlmoF4:c0000000000 behlmoDF6:c0000000000 behlmorDF4:c00000000 behlmorF4:c0000000000
behlmorDF5:c0000000000 behlmorsABCE4:c0c000000000 behlmosABCEG4:c0c0c0c0c0c0 behlmrDF4:f00000000
behlmrF4:f0000000000 behlmrDF5:f0000000000 behlmrsABCE4:f0f000000000 behlmsABCEGH4:f0f0f0f0f0f0
behloF1:c0000 behloDF2:c0c behloF2:c000000 behloDF3:c0000 behloF3:c00000000 behlorDF1:c0c
behlorF1:c0000 behlorDF2:c0000 behlorF2:c000000 behlorDF3:c000000 behlorF3:c00000000
behlorsABCE1:c0c0c0 behlorsABCE2:c0000000 behlorsABCE3:c000000000 behlosABCEG1:c00000
behlosABCEG2:c000c0c0 behlosABCEG3:c000000000 behlrDF1:f0f behlrF1:f0000 behlrDF2:f0000
behlrF2:f000000 behlrDF3:f000000 behlrF3:f00000000 behlrsABCE1:f0f0f0 behlrsABCE2:f0000000
behlrsABCE3:f000000000 behlsABCEGH1:f00000 behlsABCEGH2:f000f0f0 behlsABCEGH3:f000000000
behmABCDEF4:f0ffffffffff behmF4:f0000000000 behmDF6:f0000000000 behmoABCDEF4:c0cccccccccc
behmoF4:c0000000000 behmoDF6:c0000000000 behmorABCDEF4:c0cc00000000 behmorF4:c0000000000
behmorDF5:c0000000000 behmrABCDEF4:f0ff00000000 behmrF4:f0000000000 behmrDF5:f0000000000
behoABCEF1:cc0000 behoABCDEF2:c000cccc behoF2:c000000 behoABCDEF3:c0000c0000 behoF3:c00000000
behorABCDEF1:c0cccc behorF1:c0000 behorABCDEF2:c00c0000 behorF2:c000000 behorABCDEF3:c00c000000
behorF3:c00000000 behrABCDEF1:f0ffff behrF1:f0000 behrABCDEF2:f00f0000 behrF2:f000000
behrABCDEF3:f00f000000 behrF3:f00000000 bekABCDEF0:ffff beklABCDEFGH0:ffff bekloABCDEFG0:cccc
bekoABCDEF0:cccc belABCDEFGH1:ff0000 belABCDEFGH2:ff00ffff belABCDEFGH3:ff00000000
belmABCDEFGH4:ffffffffffff belmoABCDEFG4:cccccccccccc beloABCDEFG1:cc0000 beloABCDEFG2:cc00cccc
beloABCDEFG3:cc00000000 bemABCDEF4:ffffffffffff bemoABCDEF4:cccccccccccc beoABCDEF1:cc0000
beoABCDEF2:cc00cccc beoABCDEF3:cc00000000 cdeABCDEF1:ff0000 cdeABCDEF2:ff00ffff
cdeABCDEF3:ff00000000 cdehABCEF1:ff0000 cdehABCDEF2:f000ffff cdehF2:f000000 cdehABCDEF3:f0000f0000
cdehF3:f00000000 cdehkABCEF0:ffff cdehklFH0:f0f cdehkloFH0:f0f cdehklorF0:f0f cdehklorsABCE0:f0f0
cdehklosABCEGH0:f0f0 cdehklrF0:f0f cdehklrsABCE0:f0f0 cdehklsABCEGH0:f0f0 cdehkoABCEF0:ffff
cdehkorABCEF0:ffff cdehkrABCEF0:ffff cdehlFH1:f0000 cdehlDFH2:f0f cdehlFH2:f000000 cdehlDFH3:f0000
cdehlFH3:f00000000 cdehlmDFH4:f0f0f0f0f cdehlmFH4:f0000000000 cdehlmDFH6:f0000000000
cdehlmoDFH4:f0f0f0f0f cdehlmoFH4:f0000000000 cdehlmoDFH6:f0000000000 cdehlmorDF4:f00000000
cdehlmorF4:f0000000000 cdehlmorDF5:f0000000000 cdehlmorsABCE4:f0f000000000
cdehlmosABCEGH4:f0f0f0f0f0f0 cdehlmrDF4:f00000000 cdehlmrF4:f0000000000 cdehlmrDF5:f0000000000
cdehlmrsABCE4:f0f000000000 cdehlmsABCEGH4:f0f0f0f0f0f0 cdehloFH1:f0000 cdehloDFH2:f0f
cdehloFH2:f000000 cdehloDFH3:f0000 cdehloFH3:f00000000 cdehlorDF1:f0f cdehlorF1:f0000
cdehlorDF2:f0000 cdehlorF2:f000000 cdehlorDF3:f000000 cdehlorF3:f00000000 cdehlorsABCE1:f0f0f0
cdehlorsABCE2:f0000000 cdehlorsABCE3:f000000000 cdehlosABCEGH1:f00000 cdehlosABCEGH2:f000f0f0
cdehlosABCEGH3:f000000000 cdehlrDF1:f0f cdehlrF1:f0000 cdehlrDF2:f0000 cdehlrF2:f000000
cdehlrDF3:f000000 cdehlrF3:f00000000 cdehlrsABCE1:f0f0f0 cdehlrsABCE2:f0000000
cdehlrsABCE3:f000000000 cdehlsABCEGH1:f00000 cdehlsABCEGH2:f000f0f0 cdehlsABCEGH3:f000000000
cdehmABCDEF4:f0ffffffffff cdehmF4:f0000000000 cdehmDF6:f0000000000 cdehmoABCDEF4:f0ffffffffff
cdehmoF4:f0000000000 cdehmoDF6:f0000000000 cdehmorABCDEF4:f0ff00000000 cdehmorF4:f0000000000
cdehmorDF5:f0000000000 cdehmrABCDEF4:f0ff00000000 cdehmrF4:f0000000000 cdehmrDF5:f0000000000
cdehoABCEF1:ff0000 cdehoABCDEF2:f000ffff cdehoF2:f000000 cdehoABCDEF3:f0000f0000 cdehoF3:f00000000
cdehorABCDEF1:f0ffff cdehorF1:f0000 cdehorABCDEF2:f00f0000 cdehorF2:f000000 cdehorABCDEF3:f00f000000
cdehorF3:f00000000 cdehrABCDEF1:f0ffff cdehrF1:f0000 cdehrABCDEF2:f00f0000 cdehrF2:f000000
cdehrABCDEF3:f00f000000 cdehrF3:f00000000 cdekABCDEF0:ffff cdeklABCDEFGH0:ffff cdekloABCDEFGH0:ffff
cdekoABCDEF0:ffff cdelABCDEFGH1:ff0000 cdelABCDEFGH2:ff00ffff cdelABCDEFGH3:ff00000000
cdelmABCDEFGH4:ffffffffffff cdelmoABCDEFGH4:ffffffffffff cdeloABCDEFGH1:ff0000
cdeloABCDEFGH2:ff00ffff cdeloABCDEFGH3:ff00000000 cdemABCDEF4:ffffffffffff cdemoABCDEF4:ffffffffffff
cdeoABCDEF1:ff0000 cdeoABCDEF2:ff00ffff cdeoABCDEF3:ff00000000 ceABCDEF1:330000 ceABCDEF2:33003333
ceABCDEF3:3300000000 cehABCEF1:330000 cehABCDEF2:30003333 cehF2:3000000 cehABCDEF3:3000030000
cehF3:300000000 cehkABCEF0:3333 cehklFH0:303 cehklrF0:303 cehklrsABCE0:3030 cehklsABCEH0:3030
cehkrABCEF0:3333 cehlFH1:30000 cehlDFH2:303 cehlFH2:3000000 cehlDFH3:30000 cehlFH3:300000000
cehlmDFH4:303030303 cehlmFH4:30000000000 cehlmDFH6:30000000000 cehlmrDF4:300000000
cehlmrF4:30000000000 cehlmrDF5:30000000000 cehlmrsABCE4:303000000000 cehlmsABCEH4:303030303030
cehlrDF1:303 cehlrF1:30000 cehlrDF2:30000 cehlrF2:3000000 cehlrDF3:3000000 cehlrF3:300000000
cehlrsABCE1:303030 cehlrsABCE2:30000000 cehlrsABCE3:3000000000 cehlsABCEH1:300000
cehlsABCEH2:30003030 cehlsABCEH3:3000000000 cehmABCDEF4:303333333333 cehmF4:30000000000
cehmDF6:30000000000 cehmrABCDEF4:303300000000 cehmrF4:30000000000 cehmrDF5:30000000000
cehrABCDEF1:303333 cehrF1:30000 cehrABCDEF2:30030000 cehrF2:3000000 cehrABCDEF3:3003000000
cehrF3:300000000 cekABCDEF0:3333 ceklABCDEFH0:3333 celABCDEFH1:330000 celABCDEFH2:33003333
celABCDEFH3:3300000000 celmABCDEFH4:333333333333 cemABCDEF4:333333333333 deABCDEF1:330000
deABCDEF2:33003333 deABCDEF3:3300000000 dehABCEF1:330000 dehABCDEF2:30003333 dehF2:3000000
dehABCDEF3:3000030000 dehF3:300000000 dehkABCEF0:3333 dehklFH0:303 dehklrF0:303 dehklrsABCE0:3030
dehklsABCEH0:3030 dehkrABCEF0:3333 dehlFH1:30000 dehlDFH2:303 dehlFH2:3000000 dehlDFH3:30000
dehlFH3:300000000 dehlmDFH4:303030303 dehlmFH4:30000000000 dehlmDFH6:30000000000 dehlmrDF4:300000000
dehlmrF4:30000000000 dehlmrDF5:30000000000 dehlmrsABCE4:303000000000 dehlmsABCEH4:303030303030
dehlrDF1:303 dehlrF1:30000 dehlrDF2:30000 dehlrF2:3000000 dehlrDF3:3000000 dehlrF3:300000000
dehlrsABCE1:303030 dehlrsABCE2:30000000 dehlrsABCE3:3000000000 dehlsABCEH1:300000
dehlsABCEH2:30003030 dehlsABCEH3:3000000000 dehmABCDEF4:303333333333 dehmF4:30000000000
dehmDF6:30000000000 dehmrABCDEF4:303300000000 dehmrF4:30000000000 dehmrDF5:30000000000
dehrABCDEF1:303333 dehrF1:30000 dehrABCDEF2:30030000 dehrF2:3000000 dehrABCDEF3:3003000000
dehrF3:300000000 dekABCDEF0:3333 deklABCDEFH0:3333 delABCDEFH1:330000 delABCDEFH2:33003333
delABCDEFH3:3300000000 delmABCDEFH4:333333333333 demABCDEF4:333333333333 eABCDEF1:ff0000
eABCDEF2:ff00ffff eABCDEF3:ff00000000 ehABCEF1:ff0000 ehABCDEF2:f000ffff ehF2:f000000
ehABCDEF3:f0000f0000 ehF3:f00000000 ehkABCEF0:ffff ehklFH0:f0f ehklrF0:f0f ehklrsABCE0:f0f0
ehklsABCEGH0:f0f0 ehkrABCEF0:ffff ehlFH1:f0000 ehlDFH2:f0f ehlFH2:f000000 ehlDFH3:f0000
ehlFH3:f00000000 ehlmDFH4:f0f0f0f0f ehlmFH4:f0000000000 ehlmDFH6:f0000000000 ehlmrDF4:f00000000
ehlmrF4:f0000000000 ehlmrDF5:f0000000000 ehlmrsABCE4:f0f000000000 ehlmsABCEGH4:f0f0f0f0f0f0
ehlrDF1:f0f ehlrF1:f0000 ehlrDF2:f0000 ehlrF2:f000000 ehlrDF3:f000000 ehlrF3:f00000000
ehlrsABCE1:f0f0f0 ehlrsABCE2:f0000000 ehlrsABCE3:f000000000 ehlsABCEGH1:f00000 ehlsABCEGH2:f000f0f0
ehlsABCEGH3:f000000000 ehmABCDEF4:f0ffffffffff ehmF4:f0000000000 ehmDF6:f0000000000
ehmrABCDEF4:f0ff00000000 ehmrF4:f0000000000 ehmrDF5:f0000000000 ehrABCDEF1:f0ffff ehrF1:f0000
ehrABCDEF2:f00f0000 ehrF2:f000000 ehrABCDEF3:f00f000000 ehrF3:f00000000 ejklAEFGH0:ffff
ejlAEFGH1:ff0000 ejlADEFGH2:f000ffff ejlFH2:f000000 ejlADEFGH3:f0000f0000 ejlFH3:f00000000
ejlmADEFGH4:f0ffffffffff ejlmFH4:f0000000000 ejlmDFH6:f0000000000 ekABCDEF0:ffff eklABCDEFGH0:ffff
elABCDEFGH1:ff0000 elABCDEFGH2:ff00ffff elABCDEFGH3:ff00000000 elmABCDEFGH4:ffffffffffff
emABCDEF4:ffffffffffff fABCDEF1:ff0000 fABCDEF2:ff00ffff fABCDEF3:ff00000000 fgADEF1:ff0000
fgADEF2:ff00ffff fgADEF3:ff00000000 fgkADEF0:ffff fgklADEFGH0:ffff fglADEFGH1:ff0000
fglADEFGH2:ff00ffff fglADEFGH3:ff00000000 fglmADEFGH4:ffffffffffff fgmADEF4:ffffffffffff
fhABCEF1:ff0000 fhABCDEF2:f000ffff fhF2:f000000 fhABCDEF3:f0000f0000 fhF3:f00000000 fhkABCEF0:ffff
fhklFH0:f0f fhklrF0:f0f fhklrsABCE0:f0f0 fhklsABCEGH0:f0f0 fhkrABCEF0:ffff fhlFH1:f0000 fhlDFH2:f0f
fhlFH2:f000000 fhlDFH3:f0000 fhlFH3:f00000000 fhlmDFH4:f0f0f0f0f fhlmFH4:f0000000000
fhlmDFH6:f0000000000 fhlmrDF4:f00000000 fhlmrF4:f0000000000 fhlmrDF5:f0000000000
fhlmrsABCE4:f0f000000000 fhlmsABCEGH4:f0f0f0f0f0f0 fhlrDF1:f0f fhlrF1:f0000 fhlrDF2:f0000
fhlrF2:f000000 fhlrDF3:f000000 fhlrF3:f00000000 fhlrsABCE1:f0f0f0 fhlrsABCE2:f0000000
fhlrsABCE3:f000000000 fhlsABCEGH1:f00000 fhlsABCEGH2:f000f0f0 fhlsABCEGH3:f000000000
fhmABCDEF4:f0ffffffffff fhmF4:f0000000000 fhmDF6:f0000000000 fhmrABCDEF4:f0ff00000000
fhmrF4:f0000000000 fhmrDF5:f0000000000 fhrABCDEF1:f0ffff fhrF1:f0000 fhrABCDEF2:f00f0000
fhrF2:f000000 fhrABCDEF3:f00f000000 fhrF3:f00000000 fjklAEFGH0:ffff fjlAEFGH1:ff0000
fjlADEFGH2:f000ffff fjlFH2:f000000 fjlADEFGH3:f0000f0000 fjlFH3:f00000000 fjlmADEFGH4:f0ffffffffff
fjlmFH4:f0000000000 fjlmDFH6:f0000000000 fkABCDEF0:ffff fklABCDEFGH0:ffff fkltAEGH0:f0f0
flABCDEFGH1:ff0000 flABCDEFGH2:ff00ffff flABCDEFGH3:ff00000000 flmABCDEFGH4:ffffffffffff
flmtAEGH4:f0f0f0f0f0f0 fltAEGH1:f00000 fltAEGH2:f000f0f0 fltAEGH3:f000000000 fmABCDEF4:ffffffffffff
jklqAEFGH0:ffff jlmqADEFGH4:f0ffffffffff jlmqFH4:f0000000000 jlmqDFH6:f0000000000 jlqAEFGH1:ff0000
jlqADEFGH2:f000ffff jlqFH2:f000000 jlqADEFGH3:f0000f0000 jlqFH3:f00000000
"""

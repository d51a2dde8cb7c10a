"""The articulation profile of each voice that is named: python -m tests.benchmarks.profile VOICE..."""

import sys

from ownvoice import Voice
from ownvoice.clinic.profile.articulation import articulation_profile
from ownvoice_app.pages.evidence.content.blocks import figure

if __name__ == "__main__":
    for path in sys.argv[1:]:
        profile = articulation_profile(Voice.open(path))
        print(f"{path}: {profile.pairs} pairs, vowel area {profile.vowel_space.area}")
        print(f"  rate {profile.speaker_rate.value:.1f}, helper's {profile.helper_rate.value:.1f}")
        for sound in profile.categories:
            distance = figure(sound.distance, "{:.1f}")
            print(f"  {sound.name:11}{distance:22}{sound.advice:8}{sound.variation or 0:4.1f}  {sound.mistaken_for}")
        mistaken = [sound for sound in profile.consonants if sound.mistaken_for]
        print(" ", *("{} as {} {:.0%};".format(sound.name, *sound.mistaken_for) for sound in mistaken))

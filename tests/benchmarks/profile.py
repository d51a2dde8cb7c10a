"""The articulation profile of each voice that is named: python -m tests.benchmarks.profile VOICE..."""

import sys

from ownvoice import Voice
from ownvoice.clinic.profile.articulation import articulation_profile
from ownvoice.clinic.report.blocks import figure, percent

if __name__ == "__main__":
    for path in sys.argv[1:]:
        profile = articulation_profile(Voice.open(path))
        print(f"{path}: vowel area {profile.vowel_space.area}")
        for one in profile.categories:
            print(f"  {one.name:11}{figure(one.distance, '{:.1f}'):22}{one.advice:8}{one.variation or 0:4.1f}")
        print(
            " ",
            *(f"{one.position} {percent(one.speaker)}, helper {one.helper.value:.0%};" for one in profile.accuracies),
        )
        for likely in (True, False):
            patterns = [one for one in profile.patterns if one.likely == likely]
            listed = (f"{one.position} {one.meant}>{one.said or '-'} {one.count}/{one.chances};" for one in patterns)
            print(f"  {len(patterns)} {'likely' if likely else 'not sure'}:", *listed)

"""The rules, in the order of the author's text.

Planes on call, and their arrival     calls
Attacks                               attacks
Screens, escorts and ditching         screens, interception
Points                                paying, buying
Campaign planes and their pilots      prepaid
Auto-play's orders (our stand-in)     staff
"""
